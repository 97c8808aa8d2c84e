#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "match/time.hpp"

namespace snake::net {

/// Names one connection, and is never used again.
enum class PeerId : std::uint32_t {};

/// An IPv4 address, in the network's byte order.
enum class PeerAddress : std::uint32_t {};

enum class Delivery : std::uint8_t {
    reliable,    ///< Once, and in order.
    unreliable,  ///< At most once, in any order.
};

struct TransportEvent {
    enum class Kind : std::uint8_t { opened, message, closed };

    Kind kind = Kind::message;
    PeerId peer{};
    PeerAddress origin{};
    std::uint32_t word = 0;  ///< What the other side gave to `connect` or `close`, or else 0.
    std::string bytes;
    Delivery delivery = Delivery::reliable;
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

    virtual Duration round_trip(PeerId peer) const = 0;

    /// Puts on the wire what has been sent.
    virtual void flush() = 0;
};

/// A client's transport, which knows where its server is.
class ClientTransport : public Transport {
public:
    /// Gives up any earlier connection and begins another. Returns nothing while the server's name
    /// is being looked up. Throws `Error`.
    virtual std::optional<PeerId> connect(std::uint32_t word) = 0;
};

}  // namespace snake::net
