#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "net/error.hpp"
#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace snake::net {

struct ClientOptions {
    Address server;
    std::string name;
    std::string password;
};

/// A client's connection: the handshake, reconnecting, timeouts, and reassembly of long messages.
class ServerConnection {
public:
    ServerConnection(ClientTransport& transport, ClientOptions options)
        : transport_(transport), options_(std::move(options)) {}

    bool is_admitted() const { return admitted_; }
    MemberId id() const { return welcome_.id; }
    const std::optional<Error>& error() const { return error_; }

    /// The next whole message, from `Welcome` on. Throws `Error`.
    std::optional<ServerMessage> receive(Time now);

    /// Connects, reconnects or gives up, when that is due. Throws `Error`.
    void update(Time now, Duration passed);

    void send(const ClientMessage& message);
    void flush() { transport_.flush(); }

    /// Closes the connection for good.
    void end(const Error& error);
    void leave() { disconnect(DisconnectReason::leaving); }

    [[noreturn]] void fail(Failure failure) const { throw make_error(failure, options_.server); }

private:
    std::optional<ServerMessage> reassemble(std::string_view bytes);
    std::optional<ServerMessage> handshake(std::optional<ServerMessage> message, Time now);
    void disconnect(DisconnectReason reason);

    ClientTransport& transport_;
    ClientOptions options_;
    std::optional<PeerId> peer_;
    std::optional<Time> attempted_at_;
    std::optional<Time> heard_at_;
    bool opened_ = false;
    bool challenged_ = false;  ///< Since it was last admitted.
    bool admitted_ = false;
    int events_read_ = 0;  ///< In this update.
    Welcome welcome_;
    std::string chunks_;
    std::optional<Error> error_;
};

}  // namespace snake::net
