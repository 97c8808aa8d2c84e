#pragma once

#include <map>
#include <optional>

#include "net/server/feed.hpp"
#include "net/server/gate.hpp"

namespace snake::net {

/// Ties connections to the room. It has no socket and reads no clock.
class Server {
public:
    /// Throws `SetupError`.
    Server(Transport& transport, const ServerOptions& options, Time now);

    const Room& room() const { return room_; }
    void set_plan(Plan plan) { room_.set_plan(std::move(plan)); }
    void remove(MemberId member);

    void update(Time now);

    /// How long it may sleep if nothing arrives.
    Duration time_to_spare(Time now) const;

    /// Tells every client that the host is leaving.
    void shut_down();

private:
    struct Connection {
        Origin origin{};
        Time opened_at;
        Time heard_at;
        Secret nonce = random_secret();
        Budget inputs{400, Millis(8)};
        Budget others{60, Millis(50)};
        std::optional<Join> join;  ///< Its password was right.
        std::optional<Feed> feed;  ///< Once it is a member's.
    };

    void open(const Arrival& arrival, Time now);
    std::optional<Farewell> hear(Connection& connection, std::string_view bytes, Time now);
    std::optional<Farewell> hear_stranger(Connection& connection, const Join& join, Time now);
    void hear_member(Feed& feed, const Request& request, Time now);
    std::optional<Farewell> tend(PeerId peer, Connection& connection, Time now);
    bool may_be_a_restart(const Connection& comer) const;
    void close(PeerId peer, Farewell farewell, Time now);
    void cut_off(MemberId member, Farewell farewell);

    Transport& transport_;
    Time epoch_;
    Gate gate_;
    Room room_;
    std::map<PeerId, Connection> connections_;
    Budget pings_{1, Millis(2000)};
};

}  // namespace snake::net
