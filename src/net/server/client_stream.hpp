#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/rate_limiter.hpp"
#include "net/server/game_session.hpp"
#include "net/transport.hpp"

namespace snake::net {

/// Keeps one member's client up to date. It queues the current state only once the last
/// message has gone out, so a slow client builds no backlog.
class ClientStream {
public:
    /// The server's clock counts from `epoch`.
    ClientStream(Transport& transport, PeerId peer, const Participant& who, Time epoch);

    MemberId member() const { return member_; }

    /// Notes what the client has, and gives its turns to the match.
    void take(const TurnInput& input, Time now);
    void request_snapshot() { needs_snapshot_ = true; }
    void update(const GameSession& session, Time now);

private:
    void enqueue(const ServerMessage& message);
    void enqueue_lobby(const GameSession& session, Time now);
    void enqueue_match(const GameSession& session, Time now);
    void enqueue_snapshot();
    void send_steps(Time now);
    Millis server_time(Time time) const { return std::chrono::floor<Millis>(time - epoch_); }

    Transport& transport_;
    PeerId peer_;
    MemberId member_;
    Time epoch_;

    std::deque<std::string> outbox_;
    RateLimiter packet_limit_{32, Millis(10)};
    RateLimiter roster_limit_{4, Millis(250)};
    RateLimiter resync_limit_{1, Millis(1000)};
    std::optional<int> settings_revision_;
    Roster roster_;
    match::Tally tally_;

    std::shared_ptr<ServerMatch> match_;
    std::vector<OwnSeat> seats_;
    bool needs_snapshot_ = false;
    std::int64_t acknowledged_ = 0;
    std::int64_t steps_sent_ = 0;
    Time steps_sent_at_;
    std::optional<Millis> transit_;
};

}  // namespace snake::net
