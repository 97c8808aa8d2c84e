#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/error.hpp"
#include "net/invitation.hpp"
#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace snake::net {

struct ClientOptions {
    Address server;
    std::string name;
    std::string password;
    std::optional<InvitationSecret> invitation;  ///< In place of the password.
    std::vector<SeatRequest> seats{{}};
    std::optional<Secret> token;  ///< From an earlier launch. It is tried first.
};

/// A client's connection: the handshake, reconnecting, timeouts, and reassembly of long messages.
class ServerConnection {
public:
    ServerConnection(ClientTransport& transport, ClientOptions options)
        : transport_(transport), options_(std::move(options)) {}

    /// With the latest token and seats, and no password if the game has none.
    const ClientOptions& options() const { return options_; }

    bool is_admitted() const { return admitted_; }
    MemberId id() const { return id_; }
    const std::optional<Error>& error() const { return error_; }

    /// While it is trying to come back, for how much longer.
    std::optional<Duration> time_left_to_return(Time now) const;

    /// The next whole message, from `Welcome` on. Throws `Error`.
    std::optional<ServerMessage> receive(Time now);

    /// Connects, reconnects or gives up, when that is due. Throws `Error`.
    void update(Time now, Duration passed);

    void send(const ClientMessage& message);
    void ask_for_seats(std::vector<SeatRequest> seats);

    /// Call it after sending, in each update.
    void update_transport() { transport_.update(); }

    /// Closes the connection for good.
    void end(const Error& error);
    void leave() { disconnect(DisconnectReason::leaving); }

    [[noreturn]] void fail(Failure failure) const { throw make_error(failure, options_.server); }

private:
    std::optional<ServerMessage> reassemble(std::string_view bytes);
    Credential credential() const;
    void take_opening(Time now);
    void take_closing(std::uint32_t word);
    std::optional<ServerMessage> admitted(std::optional<ServerMessage> message, Time now);
    Duration patience() const;
    void disconnect(DisconnectReason reason);

    ClientTransport& transport_;
    ClientOptions options_;
    std::optional<PeerId> peer_;
    std::optional<Time> attempted_at_;
    std::optional<Time> heard_at_;
    bool opened_ = false;
    int openings_ = 0;  ///< Before it was first admitted.
    bool admitted_ = false;
    int events_read_ = 0;  ///< In this update.
    MemberId id_{};
    std::string chunks_;
    std::optional<Error> error_;
};

}  // namespace snake::net
