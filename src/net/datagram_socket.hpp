#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/address.hpp"

namespace snake::net {

struct Endpoint {
    PeerAddress host{};
    std::uint16_t port = 0;

    auto operator<=>(const Endpoint&) const = default;
};

struct Datagram {
    Endpoint from;
    std::string bytes;
};

/// UDP, or what a test has in its place. No call blocks.
class DatagramSocket {
public:
    virtual ~DatagramSocket() = default;

    virtual std::optional<Datagram> receive() = 0;
    virtual void send(Endpoint to, std::string_view bytes) = 0;
};

/// One that knows where its server is.
class ClientSocket : public DatagramSocket {
public:
    /// Takes a new port, so that the server cannot mistake one connection for another. Returns
    /// the server, or nothing while its name is being looked up. Throws `Error`.
    virtual std::optional<Endpoint> reopen() = 0;
};

}  // namespace snake::net
