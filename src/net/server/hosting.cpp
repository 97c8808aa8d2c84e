#include "net/server/hosting.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "match/time.hpp"
#include "net/discovery/discovery.hpp"
#include "net/game_socket.hpp"
#include "net/interfaces.hpp"
#include "net/secure/secure_transport.hpp"
#include "net/server/server.hpp"

namespace snake::net {

class Hosting::Impl {
public:
    using Command = std::function<void(Server&)>;

    explicit Impl(ServerOptions options)
        : options_(std::move(options)),
          socket_(options_.bind),
          transport_(socket_, read_clock),
          server_(transport_, options_, read_clock()),
          port_(socket_.listen()),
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

    void invite_from_outside() {
        if (forwarding_ && is_forwarded(forwarding_->status())) {
            return;
        }
        fill_at_random(secret_);
        forwarding_ = std::make_shared<PortForwarding>(port_);
        post([this, secret = secret_, watched = std::weak_ptr(forwarding_)](Server& server) {
            server.logins().invite(secret);
            server.logins().keep_out([this, watched](PeerAddress origin) {
                const auto current = watched.lock();
                return !current || is_forwarded(current->status()) ? !is_on_own_network(origin)
                                                                   : is_uninvited(origin);
            });
        });
    }

    std::optional<Forwarding> forwarding() const {
        return forwarding_ ? std::optional(forwarding_->status()) : std::nullopt;
    }

    std::optional<Invitation> invitation() const {
        const auto status = forwarding();
        return status && status->outcome == Forwarding::Outcome::open
                   ? std::optional(Invitation{status->outside, secret_})
                   : std::nullopt;
    }

private:
    bool is_uninvited(PeerAddress origin) const {
        return options_.is_for_the_house && !is_private(origin) && !is_on_own_network(origin);
    }

    /// Or may be at any moment.
    static bool is_forwarded(const Forwarding& status) {
        return status.outcome == Forwarding::Outcome::asking ||
               status.outcome == Forwarding::Outcome::open;
    }

    std::vector<Command> take_commands() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(commands_, {});
    }

    GameListing listing() const {
        const auto people = server_.session().members().people().size();
        return {options_.name, port_, static_cast<int>(people), max_seats,
                !options_.password.empty()};
    }

    void run() {
        server_.logins().keep_out([this](PeerAddress origin) { return is_uninvited(origin); });
        while (!stopping_) {
            for (const Command& command : take_commands()) {
                command(server_);
            }
            server_.update(read_clock());
            deserted_ = server_.session().is_deserted();
            if (responder_) {
                responder_->update(listing(), read_clock());
            }
            socket_.wait(server_.time_to_next_update(read_clock()));
        }
        server_.shut_down();
    }

    ServerOptions options_;
    std::shared_ptr<PortForwarding> forwarding_;  ///< It goes last, once the port is free.
    InvitationSecret secret_{};
    GameSocket socket_;
    SecureServer transport_;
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
    impl_->post([valid = validated(std::move(settings))](Server& server) {
        server.session().set_settings(valid);
    });
}

void Hosting::remove(MemberId member) {
    impl_->post([member](Server& server) { server.remove(member); });
}

void Hosting::choose_team(MemberId member, ChooseTeam choice) {
    impl_->post([member, choice](Server& server) { server.session().choose_team(member, choice); });
}

void Hosting::start_without_the_idle() {
    impl_->post([](Server& server) { server.session().start_without_the_idle(); });
}

void Hosting::call_off_match() {
    impl_->post([](Server& server) { server.session().call_off_match(); });
}

void Hosting::invite_from_outside() {
    impl_->invite_from_outside();
}

std::optional<Forwarding> Hosting::forwarding() const {
    return impl_->forwarding();
}

std::optional<Invitation> Hosting::invitation() const {
    return impl_->invitation();
}

bool Hosting::is_deserted() const {
    return impl_->is_deserted();
}

}  // namespace snake::net
