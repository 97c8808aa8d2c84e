#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "net/transport/enet_library.hpp"

namespace snake::net::lan {

/// An IPv4 address, in the network's byte order.
enum class Ip : std::uint32_t {};

std::string dotted(Ip address);

struct Interface {
    Ip address{};
    Ip broadcast{};
    bool is_loopback = false;
};

/// Those of this machine that are up.
std::vector<Interface> interfaces();

struct Datagram {
    Ip host{};
    std::uint16_t port = 0;
    std::string bytes;
};

/// A UDP socket that never waits. If the system refuses it, it sends and receives nothing.
class Socket {
public:
    /// With port 0, the system picks one. Any other is shared, so that each game on a machine
    /// hears a broadcast.
    explicit Socket(std::uint16_t port);
    ~Socket();

    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    void send(Datagram datagram) const;

    /// Some of what has come: a flood cannot keep the caller here.
    std::vector<Datagram> receive() const;

private:
    EnetLibrary library_;
    std::intptr_t handle_;
};

}  // namespace snake::net::lan
