#pragma once

#include <optional>

#include "net/budget.hpp"
#include "net/client/replica.hpp"
#include "net/client/uplink.hpp"

namespace snake::net {

/// All of a `Client` but its socket.
class Session {
public:
    Session(Dialler& dialler, ClientOptions options) : uplink_(dialler, std::move(options)) {}

    News update(Time now);
    void leave() { uplink_.leave(); }

    Client::Link link() const;
    const std::optional<Error>& error() const { return uplink_.error(); }
    const Lobby& lobby() const { return lobby_; }
    MemberId id() const { return uplink_.id(); }
    const std::optional<Replica>& replica() const { return replica_; }

    void set_ready(bool ready) { wish_ = ready; }
    std::optional<Sight> sight() const;
    bool press(Direction direction);
    Direction planned_heading() const;

private:
    void receive(Time now, News& news);
    void take(Report report, Time now, News& news);
    void take_steps(const Steps& steps, Time now, News& news);
    void send_wish(Time now);
    void send_input(Time now);

    Uplink uplink_;
    std::optional<Time> epoch_;
    Time updated_at_;
    Lead lead_;

    Secret token_{};
    Lobby lobby_;
    bool has_roster_ = false;  ///< From this connection.
    int latest_match_ = 0;
    std::optional<bool> wish_;
    std::optional<bool> wish_sent_;
    Budget wishes_{3, Millis(100)};

    std::optional<Replica> replica_;
    Time input_sent_at_;
    int urgent_inputs_ = 0;
};

}  // namespace snake::net
