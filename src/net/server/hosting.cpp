#include "net/server/hosting.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "net/discovery/discovery.hpp"
#include "net/server/lineup.hpp"
#include "net/server/server.hpp"
#include "net/transport/enet_transport.hpp"

namespace snake::net {

class Hosting::Worker {
public:
    using Order = std::function<void(Server&)>;

    explicit Worker(ServerOptions options)
        : options_(std::move(options)),
          transport_(options_.bind),
          server_(transport_, options_, read_clock()),
          port_(transport_.listen()),
          beacon_(options_.discoverable ? std::make_unique<Beacon>() : nullptr),
          thread_([this] { run(); }) {}

    ~Worker() {
        stopping_ = true;
        thread_.join();
    }

    std::uint16_t port() const { return port_; }
    bool is_deserted() const { return deserted_; }

    void give(Order order) {
        const std::scoped_lock lock(mutex_);
        orders_.push_back(std::move(order));
    }

private:
    static Time read_clock() {
        return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
    }

    std::vector<Order> take_orders() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(orders_, {});
    }

    Advert advert() const {
        return {options_.name, port_, static_cast<int>(server_.room().roster().members.size()),
                max_seats, !options_.password.empty()};
    }

    void run() {
        while (!stopping_) {
            for (const Order& order : take_orders()) {
                order(server_);
            }
            server_.update(read_clock());
            transport_.flush();
            deserted_ = server_.room().is_deserted();
            if (beacon_) {
                beacon_->update(advert(), read_clock());
            }
            transport_.wait(server_.time_to_spare(read_clock()));
        }
        server_.shut_down();
    }

    ServerOptions options_;
    EnetTransport transport_;
    Server server_;
    std::uint16_t port_;
    std::unique_ptr<Beacon> beacon_;
    std::mutex mutex_;
    std::vector<Order> orders_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> deserted_ = false;
    std::thread thread_;
};

Hosting::Hosting(ServerOptions options) : worker_(std::make_unique<Worker>(std::move(options))) {}

Hosting::~Hosting() = default;

std::uint16_t Hosting::port() const {
    return worker_->port();
}

void Hosting::set_plan(Plan plan) {
    worker_->give([good = checked(std::move(plan))](Server& server) { server.set_plan(good); });
}

void Hosting::remove(MemberId member) {
    worker_->give([member](Server& server) { server.remove(member); });
}

bool Hosting::is_deserted() const {
    return worker_->is_deserted();
}

}  // namespace snake::net
