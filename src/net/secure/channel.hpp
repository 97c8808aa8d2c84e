#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "net/transport.hpp"

namespace snake::net {

/// Messages, reliable or not, over records that may be lost or come in any order. It lies inside
/// the encryption, so that nobody else can acknowledge a message or end the connection.
class Channel {
public:
    static constexpr std::uint32_t window = 128;  ///< Reliable messages on their way at once.
    static constexpr std::size_t longest_backlog = 1024;

    using Send = std::function<void(std::string_view record)>;

    /// `blank` has the peer and origin of its events.
    Channel(Send send, TransportEvent blank) : send_(std::move(send)), blank_(std::move(blank)) {}

    void send(std::string_view message, Delivery delivery, Time now);

    /// Measures the round trip, as each reliable message also does.
    void probe(Time now);

    /// Says so a few times, since nothing is repeated afterwards.
    void close(std::uint32_t word);

    void receive(std::string_view record, Time now, std::deque<TransportEvent>& out);

    /// Repeats what has not been acknowledged in time. Closes if the backlog is too long.
    void update(Time now, std::deque<TransportEvent>& out);

    bool is_closed() const { return closed_; }
    Duration round_trip() const { return round_trip_.value_or(Duration{}); }

private:
    enum class Kind : char { unreliable, reliable, probe, acknowledgement, close };

    struct Unacknowledged {
        std::string record;
        Time sent_at;
        int copies = 0;
    };

    void send_in_order(Kind kind, std::string_view message, Time now);
    void send_what_is_due(Time now);
    void take_in_order(std::uint32_t number, std::optional<std::string> message,
                       std::deque<TransportEvent>& out);
    void take_acknowledgement(std::uint32_t number, Time now);
    void deliver(std::string message, Delivery delivery, std::deque<TransportEvent>& out) const;
    void end(std::uint32_t word, std::deque<TransportEvent>& out);

    Send send_;
    TransportEvent blank_;
    bool closed_ = false;
    std::optional<Duration> round_trip_;
    Duration patience_ = std::chrono::milliseconds(250);  ///< Before a message is repeated.
    std::uint32_t next_to_send_ = 0;
    std::map<std::uint32_t, Unacknowledged> unacknowledged_;
    std::uint32_t next_to_deliver_ = 0;
    std::map<std::uint32_t, std::optional<std::string>> early_;  ///< Nothing for a probe.
};

}  // namespace snake::net
