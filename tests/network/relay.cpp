#include "network/relay.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <random>
#include <thread>

#include <poll.h>

#include "desktop/wait.hpp"
#include "network/loopback_socket.hpp"

namespace snake::network {

using desktop::Clock;

class Relay::Worker {
public:
    Worker(std::uint16_t server_port, Weather weather)
        : server_port_(server_port), weather_(weather) {}

    std::atomic<bool> is_cut = false;

    std::uint16_t port() const { return front_.port(); }

    std::vector<Traffic> traffic() const {
        const std::scoped_lock lock(mutex_);
        std::vector<Traffic> all;
        all.reserve(lanes_.size());
        for (const Lane& lane : lanes_) {
            all.push_back(lane.traffic);
        }
        return all;
    }

private:
    static constexpr std::size_t ip_and_udp_headers = 28;

    /// The server sees each client at a port of its own.
    struct Lane {
        std::uint16_t client_port = 0;
        LoopbackSocket back;
        Traffic traffic;
        Clock::time_point last_due_up;
        Clock::time_point last_due_down;
    };

    struct Parcel {
        const LoopbackSocket* by = nullptr;
        std::uint16_t to = 0;
        std::string bytes;
    };

    void run(const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            poll(watched_.data(), watched_.size(), milliseconds_to_wait());
            const std::scoped_lock lock(mutex_);
            collect();
            while (!on_the_way_.empty() && on_the_way_.begin()->first <= Clock::now()) {
                const Parcel parcel = std::move(on_the_way_.extract(on_the_way_.begin()).mapped());
                parcel.by->send(parcel.to, parcel.bytes);
            }
        }
    }

    int milliseconds_to_wait() const {
        if (on_the_way_.empty()) {
            return 20;
        }
        const auto left = on_the_way_.begin()->first - Clock::now();
        return std::max(
            0, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(left).count()));
    }

    void collect() {
        if (auto datagram = watched_.front().revents != 0 ? front_.receive() : std::nullopt) {
            Lane& lane = lane_of(datagram->from);
            lane.traffic.bytes_up += datagram->bytes.size() + ip_and_udp_headers;
            post({&lane.back, server_port_, std::move(datagram->bytes)}, lane.traffic,
                 lane.last_due_up);
        }
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            Lane& lane = lanes_[index];
            if (auto datagram =
                    watched_[index + 1].revents != 0 ? lane.back.receive() : std::nullopt) {
                lane.traffic.bytes_down += datagram->bytes.size() + ip_and_udp_headers;
                post({&front_, lane.client_port, std::move(datagram->bytes)}, lane.traffic,
                     lane.last_due_down);
            }
        }
    }

    Lane& lane_of(std::uint16_t client_port) {
        const auto known = std::ranges::find(lanes_, client_port, &Lane::client_port);
        if (known != lanes_.end()) {
            return *known;
        }
        Lane& lane = lanes_.emplace_back();
        lane.client_port = client_port;
        watched_.push_back({lane.back.descriptor(), POLLIN, 0});
        return lane;
    }

    void post(Parcel parcel, Traffic& traffic, Clock::time_point& last_due) {
        if (is_cut || std::bernoulli_distribution(weather_.loss)(random_)) {
            ++traffic.dropped;
            return;
        }
        const Clock::rep jitter = Clock::duration(weather_.jitter).count();
        const auto due = Clock::now() + weather_.delay +
                         Clock::duration(std::uniform_int_distribution(-jitter, jitter)(random_));
        traffic.reordered += due < last_due ? 1 : 0;
        last_due = std::max(due, last_due);
        on_the_way_.emplace(due, std::move(parcel));
    }

    std::uint16_t server_port_;
    Weather weather_;
    std::mt19937 random_{server_port_};
    LoopbackSocket front_;
    mutable std::mutex mutex_;
    std::deque<Lane> lanes_;
    std::vector<pollfd> watched_{{front_.descriptor(), POLLIN, 0}};  ///< Then one for each lane.
    std::multimap<Clock::time_point, Parcel> on_the_way_;
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

Relay::Relay(std::uint16_t server_port, Weather weather)
    : worker_(std::make_unique<Worker>(server_port, weather)) {}

Relay::~Relay() = default;

std::uint16_t Relay::port() const {
    return worker_->port();
}

void Relay::set_cut(bool is_cut) {
    worker_->is_cut = is_cut;
}

std::vector<Traffic> Relay::traffic() const {
    return worker_->traffic();
}

}  // namespace snake::network
