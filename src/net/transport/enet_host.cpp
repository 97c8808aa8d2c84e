#include "net/transport/enet_host.hpp"

#include <cerrno>
#include <system_error>
#include <thread>

#include "net/protocol/farewell.hpp"
#include "net/protocol/limits.hpp"
#include "net/transport/enet_guard.hpp"
#include "net/transport/enet_library.hpp"

namespace snake::net {
namespace {

#ifdef _WIN32
/// Otherwise Windows lets two programs have one port, if only one of them names an address.
void claim_port(ENetSocket socket) {
    const BOOL on = TRUE;
    setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on),
               sizeof on);
}

bool port_was_taken() {
    const int error = WSAGetLastError();
    return error == WSAEADDRINUSE || error == WSAEACCES;
}
#else
void claim_port(ENetSocket /*socket*/) {}

bool port_was_taken() {
    return errno == EADDRINUSE;
}
#endif

EnetHost open_host(const ENetAddress& local, std::size_t connections, const Address& address) {
    // It is bound afterwards, because ENet would not say why that failed.
    EnetHost host(enet_host_create(nullptr, connections, 1, 0, 0));
    if (!host) {
        throw make_error(Failure::cannot_open, address);
    }
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    claim_port(host->socket);
    if (enet_socket_bind(host->socket, &local) != 0) {
        throw make_error(port_was_taken() ? Failure::port_in_use : Failure::cannot_open, address);
    }
    enet_socket_get_address(host->socket, &host->address);
    host->maximumPacketSize = max_packet_bytes;
    guard(*host);
    return host;
}

}  // namespace

EnetHost open_server_host(const ENetAddress& local, const Address& address) {
    constexpr std::size_t most_connections = 128;
    constexpr std::size_t most_from_one_address = 32;
    EnetHost host = open_host(local, most_connections, address);
    host->duplicatePeers = most_from_one_address;
    host->maximumWaitingData = 128 * max_request_bytes;
    return host;
}

EnetHost open_client_host(const ENetAddress& server, const Address& address) {
    constexpr enet_uint32 loopback = 0x7F000001;
    const bool is_local = ENET_NET_TO_HOST_32(server.host) >> 24U == loopback >> 24U;
    const ENetAddress local{is_local ? ENET_HOST_TO_NET_32(loopback) : ENET_HOST_ANY, 0};
    EnetHost host = open_host(local, 1, address);
    host->maximumWaitingData = 512 * max_packet_bytes;
    return host;
}

std::future<std::optional<ENetAddress>> look_up(const Address& address) {
    std::promise<std::optional<ENetAddress>> promise;
    auto future = promise.get_future();
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (address.host.empty() || enet_address_set_host_ip(&found, address.host.c_str()) == 0) {
        promise.set_value(found);
        return future;
    }
    try {
        // A lookup cannot be interrupted, so the thread owns all that it uses and is left to end.
        std::thread([promise = std::move(promise), name = address.host, found]() mutable {
            const EnetLibrary library;
            const bool known = enet_address_set_host(&found, name.c_str()) == 0;
            promise.set_value(known ? std::optional(found) : std::nullopt);
        }).detach();
    } catch (const std::system_error&) {
        throw make_error(Failure::cannot_open, address);
    }
    return future;
}

}  // namespace snake::net
