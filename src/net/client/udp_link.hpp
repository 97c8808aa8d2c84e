#pragma once

#include <future>
#include <thread>

#include "net/address.hpp"
#include "net/client/keep_alive.hpp"
#include "net/game_socket.hpp"
#include "net/secure/secure_transport.hpp"

namespace snake::net {

/// A client's real transport: a socket, its encryption, and a thread that keeps its connection
/// alive.
class UdpLink {
public:
    explicit UdpLink(Address server);
    ~UdpLink();

    ClientTransport& transport() { return keep_alive_; }

private:
    GameSocket socket_;
    SecureClient secure_;
    KeepAlive keep_alive_;
    std::promise<void> stop_;
    std::thread thread_;
};

}  // namespace snake::net
