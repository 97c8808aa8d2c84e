#pragma once

#include <future>
#include <thread>

#include "net/address.hpp"
#include "net/client/keep_alive.hpp"
#include "net/enet_transport.hpp"

namespace snake::net {

/// A client's real transport: a socket, and a thread that keeps its connection alive.
class UdpLink {
public:
    explicit UdpLink(Address server);
    ~UdpLink();

    ClientTransport& transport() { return keep_alive_; }

private:
    EnetTransport socket_;
    KeepAlive keep_alive_;
    std::promise<void> stop_;
    std::thread thread_;
};

}  // namespace snake::net
