#pragma once

#include <map>
#include <random>

#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace snake::net {

/// Each way, for each packet.
struct Weather {
    Millis delay{1};
    Millis jitter{};  ///< Up to this much sooner or later.
    int loss_percent = 0;
};

inline constexpr Weather bad_weather{Millis(50), Millis(20), 5};

/// One end of a made-up network, in made-up time. A client's end has the server's as `remote`.
class FakeEnd final : public ClientTransport {
public:
    FakeEnd(const Time& now, FakeEnd* remote, std::uint32_t number, Weather link = {})
        : weather(link), origin{number}, now_(now), remote_(remote), random_(number) {}

    Weather weather;
    PeerAddress origin;
    bool is_cut = false;
    std::size_t bytes_both_ways = 0;  ///< With the headers of IP, UDP and ENet.

    std::optional<PeerId> connect(std::uint32_t word) override {
        const PeerId peer{++remote_->dials_};
        lines_ = {{peer, {remote_}}};
        if (!is_cut && !remote_->is_cut) {
            remote_->lines_[peer] = {this};
            carry({TransportEvent::Kind::opened, peer, origin, word}, Delivery::reliable);
            remote_->carry({TransportEvent::Kind::opened, peer}, Delivery::reliable);
        }
        return peer;
    }

    std::optional<TransportEvent> receive() override {
        while (!inbox_.empty() && inbox_.begin()->first <= now_) {
            TransportEvent event = std::move(inbox_.extract(inbox_.begin()).mapped());
            if (lines_.contains(event.peer)) {
                return event;
            }
        }
        return std::nullopt;
    }

    void send(PeerId peer, std::string_view bytes, Delivery delivery) override {
        carry({TransportEvent::Kind::message, peer, origin, 0, std::string(bytes), delivery},
              delivery);
    }

    void close(PeerId peer, std::uint32_t word) override {
        carry({TransportEvent::Kind::closed, peer, origin, word}, Delivery::reliable);
        lines_.erase(peer);
    }

    Duration round_trip(PeerId peer) const override {
        return 2 * lines_.at(peer).other->weather.delay;
    }

    void flush() override {}

private:
    struct Line {
        FakeEnd* other = nullptr;
        Time last_in_order;
    };

    void carry(TransportEvent event, Delivery delivery) {
        constexpr std::size_t headers = 20 + 8 + 4 + 8;
        const auto line = lines_.find(event.peer);
        if (line == lines_.end() || is_cut || line->second.other->is_cut) {
            return;
        }
        FakeEnd& client = remote_ != nullptr ? *this : *line->second.other;
        const Weather& link = client.weather;
        const auto is_lost = [&] {
            client.bytes_both_ways += headers + event.bytes.size();
            return static_cast<int>(random_() % 100) < link.loss_percent;
        };
        const Duration jitter = link.jitter;
        Time due = now_ + link.delay - jitter + Duration(random_() % (2 * jitter.count() + 1));
        if (delivery == Delivery::reliable) {
            while (is_lost()) {
                due += 3 * link.delay;
            }
            client.bytes_both_ways += headers;  // Its acknowledgement.
            due = line->second.last_in_order = std::max(due, line->second.last_in_order);
        } else if (is_lost()) {
            return;
        }
        line->second.other->inbox_.emplace(due, std::move(event));
    }

    const Time& now_;
    FakeEnd* remote_;
    std::mt19937 random_;
    std::uint32_t dials_ = 0;
    std::map<PeerId, Line> lines_;
    std::multimap<Time, TransportEvent> inbox_;
};

}  // namespace snake::net
