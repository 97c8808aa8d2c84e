#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "net/password.hpp"
#include "net/server/client_stream.hpp"

namespace snake::net {

/// Ties connections to the session. It has no socket and reads no clock.
class Server {
public:
    /// Throws `SetupError`.
    Server(Transport& transport, const ServerOptions& options, Time now);

    const GameSession& session() const { return session_; }
    void set_settings(MatchSettings settings) { session_.set_settings(std::move(settings)); }
    void remove(MemberId member);

    void update(Time now);

    /// How long it may sleep if nothing arrives.
    Duration time_to_next_update(Time now) const;

    /// Tells every client that the host is leaving.
    void shut_down();

private:
    struct Connection {
        PeerAddress origin{};
        Time opened_at;
        Time heard_at;
        Secret nonce = random_secret();
        RateLimiter inputs{400, Millis(8)};
        RateLimiter others{60, Millis(50)};
        std::optional<Join> join;            ///< Its password was right.
        std::optional<ClientStream> stream;  ///< Set once it is admitted.
    };

    void open(const TransportEvent& event, Time now);
    std::optional<DisconnectReason> receive(Connection& connection, std::string_view bytes,
                                            Time now);
    std::optional<DisconnectReason> receive_join(Connection& connection, const Join& join,
                                                 Time now);
    void receive_from_member(ClientStream& stream, const ClientMessage& message, Time now);
    std::optional<DisconnectReason> admit_or_expire(PeerId peer, Connection& connection, Time now);
    bool may_be_a_restart(const Connection& newcomer) const;
    void close(PeerId peer, DisconnectReason reason, Time now);
    void close_connection_of(MemberId member, DisconnectReason reason);

    Transport& transport_;
    Time epoch_;
    PasswordCheck password_check_;
    GameSession session_;
    std::map<PeerId, Connection> connections_;
    RateLimiter ping_limit_{1, Millis(2000)};
};

}  // namespace snake::net
