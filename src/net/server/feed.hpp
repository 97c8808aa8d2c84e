#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "net/budget.hpp"
#include "net/server/room.hpp"
#include "net/transport/transport.hpp"

namespace snake::net {

/// Keeps one member's client up to date. It sends how things stand whenever the last report has
/// gone out, so a slow client piles nothing up.
class Feed {
public:
    /// The server's clock counts from `epoch`.
    Feed(Transport& transport, PeerId peer, const Person& person, Time epoch);

    MemberId member() const { return member_; }

    void acknowledge(const Input& input, Time now);
    void resynchronise() { needs_snapshot_ = true; }
    void update(const Room& room, Time now);

private:
    void post(const Report& report);
    void post_lobby(const Room& room, Time now);
    void post_match(const Room& room, Time now);
    void post_snapshot();
    void send_steps(Time now);
    Millis on_clock(Time time) const { return std::chrono::floor<Millis>(time - epoch_); }

    Transport& transport_;
    PeerId peer_;
    MemberId member_;
    Time epoch_;

    std::deque<std::string> outbox_;
    Budget packets_{32, Millis(10)};
    Budget rosters_{4, Millis(250)};
    Budget resyncs_{1, Millis(1000)};
    std::optional<int> plan_revision_;
    Roster roster_;

    std::shared_ptr<const Authority> match_;
    std::optional<int> seat_;
    bool needs_snapshot_ = false;
    std::int64_t acknowledged_ = 0;
    std::int64_t steps_sent_ = 0;
    Time steps_sent_at_;
    std::optional<Millis> transit_;
};

}  // namespace snake::net
