#pragma once

#include "net/transport/enet_host.hpp"

namespace snake::net {

/// Keeps from ENet every datagram with a fragment or an oversized packet in it, and drops the
/// sender. The game sends neither, and ENet before 1.3.18 lets tiny fragments take a great deal of
/// memory.
void guard(ENetHost& host);

}  // namespace snake::net
