#include "net/discovery/socket.hpp"

#include <enet/enet.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

#include <array>
#include <cstring>
#include <span>

#include "net/discovery/datagrams.hpp"

namespace snake::net::lan {
namespace {

constexpr std::intptr_t no_socket = -1;
constexpr int most_reads_at_once = 64;

std::intptr_t open_socket(std::uint16_t port) {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        return no_socket;
    }
    const ENetAddress anywhere{ENET_HOST_ANY, port};
    const ENetSocketOption role = port == 0 ? ENET_SOCKOPT_BROADCAST : ENET_SOCKOPT_REUSEADDR;
    if (enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
        enet_socket_set_option(socket, role, 1) != 0 || enet_socket_bind(socket, &anywhere) != 0) {
        enet_socket_destroy(socket);
        return no_socket;
    }
    return static_cast<std::intptr_t>(socket);
}

ENetBuffer buffer_over(std::string& bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

std::uint32_t bits_of(const sockaddr& address) {
    sockaddr_in internet{};
    std::memcpy(&internet, &address, sizeof internet);
    return internet.sin_addr.s_addr;
}

void add_if_usable(std::vector<Interface>& found, unsigned long flags, const sockaddr& address,
                   const sockaddr& mask) {
    if (address.sa_family == AF_INET && bits_of(address) != 0 && (flags & IFF_UP) != 0) {
        found.push_back({Ip{bits_of(address)}, Ip{bits_of(address) | ~bits_of(mask)},
                         (flags & IFF_LOOPBACK) != 0});
    }
}

}  // namespace

std::string dotted(Ip address) {
    const ENetAddress host{static_cast<std::uint32_t>(address), 0};
    std::array<char, sizeof "255.255.255.255"> text{};
    enet_address_get_host_ip(&host, text.data(), text.size());
    return text.data();
}

#ifdef _WIN32

std::vector<Interface> interfaces() {
    std::vector<Interface> found;
    const EnetLibrary library;
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    std::array<INTERFACE_INFO, 64> all{};
    DWORD size = 0;
    if (WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, all.data(), sizeof all, &size, nullptr,
                 nullptr) == 0) {
        for (const INTERFACE_INFO& each : std::span(all).first(size / sizeof(INTERFACE_INFO))) {
            add_if_usable(found, each.iiFlags, each.iiAddress.Address, each.iiNetmask.Address);
        }
    }
    enet_socket_destroy(socket);
    return found;
}

#else

std::vector<Interface> interfaces() {
    std::vector<Interface> found;
    ifaddrs* all = nullptr;
    if (getifaddrs(&all) != 0) {
        return found;
    }
    for (const ifaddrs* each = all; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_netmask != nullptr) {
            add_if_usable(found, each->ifa_flags, *each->ifa_addr, *each->ifa_netmask);
        }
    }
    freeifaddrs(all);
    return found;
}

#endif

Socket::Socket(std::uint16_t port) : handle_(open_socket(port)) {}

Socket::~Socket() {
    if (handle_ != no_socket) {
        enet_socket_destroy(static_cast<ENetSocket>(handle_));
    }
}

void Socket::send(Datagram datagram) const {
    if (handle_ != no_socket) {
        const ENetAddress to{static_cast<std::uint32_t>(datagram.host), datagram.port};
        const ENetBuffer buffer = buffer_over(datagram.bytes);
        enet_socket_send(static_cast<ENetSocket>(handle_), &to, &buffer, 1);
    }
}

std::vector<Datagram> Socket::receive() const {
    std::vector<Datagram> come;
    std::string bytes(question_size, '\0');
    for (int read = 0; handle_ != no_socket && read < most_reads_at_once; ++read) {
        ENetAddress from{};
        ENetBuffer buffer = buffer_over(bytes);
        const int size = enet_socket_receive(static_cast<ENetSocket>(handle_), &from, &buffer, 1);
        if (size == 0) {
            break;
        }
        // One that is too large for the buffer is an error, and is gone.
        if (size > 0) {
            come.push_back({Ip{from.host}, from.port, bytes.substr(0, size)});
        }
    }
    return come;
}

}  // namespace snake::net::lan
