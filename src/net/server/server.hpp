#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "net/server/client_stream.hpp"
#include "net/server/login_check.hpp"

namespace snake::net {

/// Ties connections to the session. It has no socket and reads no clock.
class Server {
public:
    /// Throws `SetupError`.
    Server(ServerTransport& transport, const ServerOptions& options, Time now);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    GameSession& session() { return session_; }
    const GameSession& session() const { return session_; }
    LoginCheck& logins() { return logins_; }
    void remove(MemberId member);

    void update(Time now);

    /// How long it may sleep if nothing arrives.
    Duration time_to_next_update(Time now) const;

    /// Tells every client that the host is leaving.
    void shut_down();

private:
    struct Connection {
        std::optional<TokenId> token;  ///< That it has proven.
        Time opened_at;
        Time heard_at;
        RateLimiter inputs{400, Millis(8)};
        RateLimiter others{60, Millis(50)};
        std::optional<Join> join;
        std::optional<ClientStream> stream;  ///< Set once it is admitted.
    };

    using Connections = std::map<PeerId, Connection>;

    ServerTransport::KeyOrRefusal key_for(const Login& login, PeerAddress origin);
    void open(const TransportEvent& event, Time now);
    std::optional<DisconnectReason> receive(Connection& connection, std::string_view bytes,
                                            Time now);
    void receive_from_member(ClientStream& stream, const ClientMessage& message, Time now);
    std::optional<DisconnectReason> admit_or_expire(PeerId peer, Connection& connection, Time now);
    Connections::iterator connection_of(MemberId member);
    void close(PeerId peer, DisconnectReason reason, Time now);
    void close_connection_of(MemberId member, DisconnectReason reason);

    ServerTransport& transport_;
    Time epoch_;
    Time updated_at_ = epoch_;
    LoginCheck logins_;
    GameSession session_;
    Connections connections_;
    RateLimiter ping_limit_{1, Millis(2000)};
};

}  // namespace snake::net
