#pragma once

#include <map>
#include <random>
#include <vector>

#include "net/datagram_socket.hpp"
#include "net/protocol.hpp"

namespace snake::net {

/// Each way, for each datagram.
struct Weather {
    Millis delay{1};
    Millis jitter{};  ///< Up to this much sooner or later.
    int loss_percent = 0;
    /// How many are joined on the way by an altered copy, a cut one and an earlier datagram.
    int meddling_percent = 0;
};

inline constexpr Weather bad_weather{Millis(50), Millis(20), 5};

/// One end of a made-up network, in made-up time. A client's end has the server's as `remote`.
class FakeEnd final : public ClientSocket {
public:
    FakeEnd(const Time& now, FakeEnd* remote, std::uint32_t number, Weather link = {})
        : weather(link), origin{number}, now_(now), remote_(remote), random_(number) {}

    Weather weather;
    PeerAddress origin;
    bool is_cut = false;
    std::size_t bytes_both_ways = 0;  ///< With the headers of IP and UDP.
    std::vector<std::string> sent;

    Endpoint endpoint() const { return {origin, port_}; }

    std::optional<Endpoint> reopen() override {
        remote_->clients_.erase(port_);
        port_ = ++remote_->last_port_;
        remote_->clients_[port_] = this;
        inbox_.clear();
        return remote_->endpoint();
    }

    std::optional<Datagram> receive() override {
        if (inbox_.empty() || inbox_.begin()->first > now_) {
            return std::nullopt;
        }
        return std::move(inbox_.extract(inbox_.begin()).mapped());
    }

    void send(Endpoint to, std::string_view bytes) override {
        constexpr std::size_t headers = 20 + 8;
        const auto client = clients_.find(to.port);
        FakeEnd* other = client != clients_.end() ? client->second : remote_;
        if (other == nullptr || is_cut || other->is_cut) {
            return;
        }
        FakeEnd& guest = remote_ != nullptr ? *this : *other;
        const Weather& link = guest.weather;
        guest.bytes_both_ways += headers + bytes.size();
        sent.emplace_back(bytes);
        if (below(100) < static_cast<std::size_t>(link.meddling_percent)) {
            std::string altered(bytes);
            char& byte = altered[below(altered.size())];
            byte = static_cast<char>(byte ^ (1U << below(8)));
            carry(*other, link, altered);
            carry(*other, link, std::string(bytes.substr(0, below(bytes.size()))));
            carry(*other, link, sent[below(sent.size())]);
        }
        if (below(100) >= static_cast<std::size_t>(link.loss_percent)) {
            carry(*other, link, std::string(bytes));
        }
    }

    /// As somebody on the path would.
    void inject(Datagram datagram) { inbox_.emplace(now_, std::move(datagram)); }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    void carry(FakeEnd& to, const Weather& link, std::string bytes) {
        const Duration jitter = link.jitter;
        to.inbox_.emplace(now_ + link.delay - jitter + Duration(below(2 * jitter.count() + 1)),
                          Datagram{endpoint(), std::move(bytes)});
    }

    const Time& now_;
    FakeEnd* remote_;
    std::mt19937 random_;
    std::uint16_t port_ = 0;
    std::uint16_t last_port_ = 0;
    std::map<std::uint16_t, FakeEnd*> clients_;
    std::multimap<Time, Datagram> inbox_;
};

}  // namespace snake::net
