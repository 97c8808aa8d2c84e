#include "net/server/hosting.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "net/clock.hpp"
#include "net/discovery/discovery.hpp"
#include "net/enet_transport.hpp"
#include "net/server/server.hpp"

namespace snake::net {

class Hosting::Impl {
public:
    using Command = std::function<void(Server&)>;

    explicit Impl(ServerOptions options)
        : options_(std::move(options)),
          transport_(options_.bind),
          server_(transport_, options_, read_clock()),
          port_(transport_.listen()),
          responder_(options_.discoverable ? std::make_unique<LanResponder>() : nullptr),
          thread_([this] { run(); }) {}

    ~Impl() {
        stopping_ = true;
        thread_.join();
    }

    std::uint16_t port() const { return port_; }
    bool is_deserted() const { return deserted_; }

    void post(Command command) {
        const std::scoped_lock lock(mutex_);
        commands_.push_back(std::move(command));
    }

private:
    std::vector<Command> take_commands() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(commands_, {});
    }

    GameListing listing() const {
        return {options_.name, port_, static_cast<int>(server_.session().roster().members.size()),
                max_seats, !options_.password.empty()};
    }

    void run() {
        while (!stopping_) {
            for (const Command& command : take_commands()) {
                command(server_);
            }
            server_.update(read_clock());
            transport_.flush();
            deserted_ = server_.session().is_deserted();
            if (responder_) {
                responder_->update(listing(), read_clock());
            }
            transport_.wait(server_.time_to_next_update(read_clock()));
        }
        server_.shut_down();
    }

    ServerOptions options_;
    EnetTransport transport_;
    Server server_;
    std::uint16_t port_;
    std::unique_ptr<LanResponder> responder_;
    std::mutex mutex_;
    std::vector<Command> commands_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> deserted_ = false;
    std::thread thread_;
};

Hosting::Hosting(ServerOptions options) : impl_(std::make_unique<Impl>(std::move(options))) {}

Hosting::~Hosting() = default;

std::uint16_t Hosting::port() const {
    return impl_->port();
}

void Hosting::set_settings(MatchSettings settings) {
    impl_->post(
        [valid = validated(std::move(settings))](Server& server) { server.set_settings(valid); });
}

void Hosting::remove(MemberId member) {
    impl_->post([member](Server& server) { server.remove(member); });
}

bool Hosting::is_deserted() const {
    return impl_->is_deserted();
}

}  // namespace snake::net
