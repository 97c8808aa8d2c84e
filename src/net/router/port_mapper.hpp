#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "net/address.hpp"

namespace snake::net {

/// One way of asking a router to forward one UDP port to this machine. Every call blocks, for some
/// seconds if the router is silent.
class PortMapper {
public:
    /// Its destructor removes the mapping.
    virtual ~PortMapper() = default;

    /// The router's own address beyond the house. It is 0.0.0.0 if the router has none, and
    /// nothing if it refuses to say.
    virtual std::optional<PeerAddress> outside_address() = 0;

    /// Makes the mapping, or renews it. Returns the port on the outside, or nothing if refused.
    virtual std::optional<std::uint16_t> map(std::chrono::seconds lease) = 0;
};

// Both are null if the router does not answer in that protocol. They talk to no other machine.
std::unique_ptr<PortMapper> nat_pmp_mapper(PeerAddress router, std::uint16_t port);
std::unique_ptr<PortMapper> upnp_mapper(PeerAddress router, std::uint16_t port);

}  // namespace snake::net
