#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "net/address.hpp"

// What this machine knows of its own networks. Nothing here sends anything.

namespace snake::net {

struct NetworkInterface {
    PeerAddress address{};
    std::uint32_t mask = 0;  ///< In the network's byte order.
    bool is_loopback = false;

    PeerAddress broadcast() const {
        return PeerAddress{static_cast<std::uint32_t>(address) | ~mask};
    }

    bool reaches(PeerAddress other) const {
        return ((static_cast<std::uint32_t>(address) ^ static_cast<std::uint32_t>(other)) & mask) ==
               0;
    }
};

/// Those that are up and have an IPv4 address.
std::vector<NetworkInterface> network_interfaces();

bool is_on_own_network(PeerAddress address);

/// The router that leads out.
std::optional<PeerAddress> default_gateway();

/// The one that the others in the house can join: on the router's network, rather than on that of
/// a container or a virtual machine.
std::optional<PeerAddress> own_address();

}  // namespace snake::net
