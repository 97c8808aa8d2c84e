#include "net/interfaces.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include <enet/enet.h>
#include <natpmp.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

#include "net/enet_library.hpp"

namespace snake::net {
namespace {

std::uint32_t bits_of(const sockaddr& address) {
    sockaddr_in internet{};
    std::memcpy(&internet, &address, sizeof internet);
    return internet.sin_addr.s_addr;
}

void add_if_usable(std::vector<NetworkInterface>& found, unsigned long flags,
                   const sockaddr& address, const sockaddr& mask) {
    if (address.sa_family == AF_INET && bits_of(address) != 0 && (flags & IFF_UP) != 0) {
        found.push_back(
            {PeerAddress{bits_of(address)}, bits_of(mask), (flags & IFF_LOOPBACK) != 0});
    }
}

}  // namespace

#ifdef _WIN32

std::vector<NetworkInterface> network_interfaces() {
    std::vector<NetworkInterface> found;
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

std::vector<NetworkInterface> network_interfaces() {
    std::vector<NetworkInterface> found;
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

bool is_on_own_network(PeerAddress address) {
    return std::ranges::any_of(network_interfaces(), [address](const NetworkInterface& network) {
        return network.reaches(address);
    });
}

std::optional<PeerAddress> default_gateway() {
    const EnetLibrary library;
    natpmp_t client{};
    const bool is_found = initnatpmp(&client, 0, 0) == 0 && client.gateway != 0;
    closenatpmp(&client);
    return is_found ? std::optional(PeerAddress{client.gateway}) : std::nullopt;
}

std::optional<PeerAddress> own_address() {
    std::vector<NetworkInterface> networks = network_interfaces();
    std::erase_if(networks, [](const NetworkInterface& network) { return network.is_loopback; });
    if (networks.empty()) {
        return std::nullopt;
    }
    const auto router = default_gateway();
    const auto with_router = std::ranges::find_if(networks, [router](const NetworkInterface& each) {
        return router && each.reaches(*router);
    });
    return (with_router != networks.end() ? *with_router : networks.front()).address;
}

}  // namespace snake::net
