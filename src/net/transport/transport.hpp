#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "match/time.hpp"

namespace snake::net {

/// Names one connection, and is never used again.
enum class PeerId : std::uint32_t {};

/// An IPv4 address, only to be compared.
enum class Origin : std::uint32_t {};

enum class Delivery : std::uint8_t {
    reliable,    ///< Once, and in order.
    unreliable,  ///< At most once, in any order.
};

struct Arrival {
    enum class Kind : std::uint8_t { opened, message, closed };

    Kind kind = Kind::message;
    PeerId peer{};
    Origin origin{};
    std::uint32_t word = 0;  ///< What the other side gave to `dial` or `close`, or else 0.
    std::string bytes;
};

/// Connections that carry messages. No call waits.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::optional<Arrival> receive() = 0;

    /// Does nothing if the connection is not open.
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;

    /// Nothing more arrives from this peer, and what is still on its way there may be lost.
    virtual void close(PeerId peer, std::uint32_t word) = 0;

    virtual Duration round_trip(PeerId peer) const = 0;
};

/// A client's transport, which knows where its server is.
class Dialler : public Transport {
public:
    /// Gives up any earlier connection and begins another. Returns nothing while the server's name
    /// is being looked up. Throws `Error`.
    virtual std::optional<PeerId> dial(std::uint32_t word) = 0;
};

}  // namespace snake::net
