#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "match/time.hpp"
#include "net/address.hpp"
#include "net/secure/login.hpp"

namespace snake::net {

/// Names one connection, and is never used again.
enum class PeerId : std::uint32_t {};

enum class Delivery : std::uint8_t {
    reliable,    ///< Once, and in order.
    unreliable,  ///< At most once, in any order.
};

struct TransportEvent {
    enum class Kind : std::uint8_t { opened, message, closed };

    Kind kind = Kind::message;
    PeerId peer{};
    PeerAddress origin{};
    std::uint32_t word = 0;  ///< Why it was closed or refused, as `to_word` makes it.
    std::string bytes;
    Delivery delivery = Delivery::reliable;
    Login login;  ///< With which a server's peer has opened it.
};

/// Connections that carry messages. No call blocks.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::optional<TransportEvent> receive() = 0;

    /// Does nothing if the connection is not open.
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;

    /// Nothing more arrives from this peer, and what is still on its way there may be lost.
    virtual void close(PeerId peer, std::uint32_t word) = 0;

    /// Repeats what has gone unanswered, and gives up on it in time. Call it often.
    virtual void update() = 0;
};

/// A client's transport, which knows where its server is.
class ClientTransport : public Transport {
public:
    /// Gives up any earlier connection and begins another. Returns nothing while the server's name
    /// is being looked up. Throws `Error`.
    virtual std::optional<PeerId> connect(const Credential& credential) = 0;
};

class ServerTransport : public Transport {
public:
    /// The key that a client must prove, or why it may not try.
    using KeyOrRefusal = std::variant<Secret, DisconnectReason>;
    using FindKey = std::function<KeyOrRefusal(const Login&, PeerAddress)>;

    /// Needed before the first `receive`.
    virtual void find_keys_with(FindKey find_key) = 0;

    virtual Duration round_trip(PeerId peer) const = 0;
};

}  // namespace snake::net
