#include "net/game_socket.hpp"

#include <cerrno>
#include <future>
#include <span>
#include <system_error>
#include <thread>
#include <utility>

#include <enet/enet.h>

#include "net/enet_library.hpp"
#include "net/error.hpp"
#include "net/secure/login.hpp"

namespace snake::net {

struct EnetDeleter {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
    void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};

namespace {

using EnetHost = std::unique_ptr<ENetHost, EnetDeleter>;

constexpr std::uint32_t last_enet_protocol = 2;

/// ENet's datagrams begin with one of its peers' numbers, and none of the game's can pass for one.
bool is_for_enet(const ENetHost& host) {
    constexpr std::size_t longest_greeting = 128;
    if (host.receivedDataLength < 2 || host.receivedDataLength > longest_greeting) {
        return false;
    }
    const auto peer = static_cast<std::size_t>((host.receivedData[0] << 8U | host.receivedData[1]) &
                                               ENET_PROTOCOL_MAXIMUM_PEER_ID);
    return peer == ENET_PROTOCOL_MAXIMUM_PEER_ID || peer < host.peerCount;
}

/// Hands every other datagram on as it is, in an event with no peer.
int ENET_CALLBACK pass_on_datagram(ENetHost* host, ENetEvent* event) {
    if (is_for_enet(*host)) {
        return 0;
    }
    event->packet = enet_packet_create(host->receivedData, host->receivedDataLength, 0);
    event->type = event->packet != nullptr ? ENET_EVENT_TYPE_RECEIVE : ENET_EVENT_TYPE_NONE;
    event->peer = nullptr;
    return 1;
}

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
    host->maximumWaitingData = 0;  // A greeting has no messages, so ENet need keep none.
    host->intercept = pass_on_datagram;
    return host;
}

EnetHost open_client_host(const ENetAddress& server, const Address& address) {
    constexpr enet_uint32 loopback = 0x7F000001;
    const bool is_local = ENET_NET_TO_HOST_32(server.host) >> 24U == loopback >> 24U;
    return open_host({is_local ? ENET_HOST_TO_NET_32(loopback) : ENET_HOST_ANY, 0}, 1, address);
}

/// Neither this nor the future's destructor blocks. An empty host is every local address.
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

/// ENet would keep the slot of a peer that is half open or half closed for up to 30 seconds.
void shorten_timeout(ENetPeer& peer) {
    constexpr enet_uint32 timeout_ms = 1500;
    enet_peer_timeout(&peer, 0, timeout_ms, timeout_ms);
}

Endpoint endpoint_of(const ENetAddress& address) {
    return {PeerAddress{address.host}, address.port};
}

}  // namespace

struct GameSocket::Impl {
    Address address;
    EnetLibrary library;
    std::future<std::optional<ENetAddress>> lookup;
    std::optional<ENetAddress> resolved;
    EnetHost host;
    bool is_listening = false;

    void finish_lookup() {
        resolved = lookup.get();
        if (!resolved) {
            throw make_error(Failure::unknown_host, address);
        }
    }

    /// A server tells whoever greets it in another version its own. A client takes an old server's
    /// answer as a refusal.
    std::optional<Datagram> take_greeting(const ENetEvent& event) const {
        const PeerVersion theirs = version_in(event.data);
        if (is_listening && event.type == ENET_EVENT_TYPE_CONNECT) {
            shorten_timeout(*event.peer);
            enet_peer_disconnect(
                event.peer, to_word(theirs == PeerVersion{} ? DisconnectReason::lost
                                                            : DisconnectReason::other_version));
        } else if (!is_listening && event.type == ENET_EVENT_TYPE_DISCONNECT &&
                   reason_in(event.data) == DisconnectReason::other_version &&
                   theirs.protocol <= last_enet_protocol) {
            return Datagram{endpoint_of(*resolved), write_refusal(event.data)};
        }
        return std::nullopt;
    }
};

GameSocket::GameSocket(Address address) : impl_(std::make_unique<Impl>()) {
    impl_->address = std::move(address);
}

GameSocket::~GameSocket() = default;

std::uint16_t GameSocket::listen() {
    constexpr std::size_t most_greeters = 32;
    impl_->lookup = look_up(impl_->address);
    impl_->finish_lookup();
    impl_->host = open_host(*impl_->resolved, most_greeters, impl_->address);
    impl_->is_listening = true;
    return impl_->host->address.port;
}

std::optional<Endpoint> GameSocket::reopen() {
    Impl& socket = *impl_;
    if (!socket.resolved) {
        if (!socket.lookup.valid()) {
            socket.lookup = look_up(socket.address);
        }
        if (socket.lookup.wait_for(Duration{}) != std::future_status::ready) {
            return std::nullopt;
        }
        socket.finish_lookup();
    }
    const bool is_first = !socket.host;
    socket.host = open_client_host(*socket.resolved, socket.address);
    if (is_first) {
        enet_host_connect(socket.host.get(), &*socket.resolved, 1, to_word());
    }
    return endpoint_of(*socket.resolved);
}

std::optional<Datagram> GameSocket::receive() {
    constexpr int most_tries = 64;
    ENetHost* host = impl_->host.get();
    for (int tries = 0; host != nullptr && tries < most_tries; ++tries) {
        ENetEvent event{};
        // Below 0 for a datagram that is too large, which is then gone.
        const int result = enet_host_service(host, &event, 0);
        const std::unique_ptr<ENetPacket, EnetDeleter> packet(event.packet);
        if (result == 0) {
            break;
        }
        if (packet && event.peer == nullptr) {
            return Datagram{endpoint_of(host->receivedAddress),
                            std::string(packet->data, packet->data + packet->dataLength)};
        }
        if (auto refusal = impl_->take_greeting(event)) {
            return refusal;
        }
    }
    return std::nullopt;
}

void GameSocket::send(Endpoint to, std::string_view bytes) {
    const ENetAddress address{static_cast<enet_uint32>(to.host), to.port};
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    enet_socket_send(impl_->host->socket, &address, &buffer, 1);
}

void GameSocket::wait(Duration longest) {
    ENetHost& host = *impl_->host;
    for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
        if (peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            shorten_timeout(peer);
        }
    }
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    const auto whole_ms = std::chrono::ceil<std::chrono::milliseconds>(longest).count();
    enet_socket_wait(host.socket, &condition, static_cast<enet_uint32>(whole_ms));
}

}  // namespace snake::net
