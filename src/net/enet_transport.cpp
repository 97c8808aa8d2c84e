#include "net/enet_transport.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <future>
#include <span>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include <enet/enet.h>

#include "net/error.hpp"
#include "net/protocol.hpp"

namespace snake::net {

struct EnetDeleter {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
    void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};

namespace {

using EnetHost = std::unique_ptr<ENetHost, EnetDeleter>;
using Bytes = std::span<const enet_uint8>;

/// As much as there is of it; the rest is zero.
template <typename Part>
Part front_of(Bytes bytes) {
    Part part{};
    std::memcpy(&part, bytes.data(), std::min(bytes.size(), sizeof part));
    return part;
}

/// The length of what follows a command. Nothing for a fragment.
std::optional<std::size_t> payload_of(const ENetProtocol& command) {
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
        case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: return std::nullopt;
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            return ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
            return ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
            return ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
        default: return 0;
    }
}

bool is_within_limits(Bytes commands, std::size_t longest_packet) {
    while (!commands.empty()) {
        const auto command = front_of<ENetProtocol>(commands);
        const auto payload = payload_of(command);
        if (!payload || *payload > longest_packet) {
            return false;
        }
        const int number = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
        if (number == ENET_PROTOCOL_COMMAND_NONE || number >= ENET_PROTOCOL_COMMAND_COUNT) {
            break;  // ENet reads no further either.
        }
        commands = commands.subspan(std::min(
            enet_protocol_command_size(command.header.command) + *payload, commands.size()));
    }
    return true;
}

/// Keeps from ENet every datagram with a fragment or an oversized packet in it, and drops the
/// sender. The game sends neither, and ENet before 1.3.18 lets tiny fragments take a great deal of
/// memory.
int ENET_CALLBACK filter_datagram(ENetHost* host, ENetEvent* /*event*/) {
    const Bytes datagram(host->receivedData, host->receivedDataLength);
    const auto sender = ENET_NET_TO_HOST_16(front_of<ENetProtocolHeader>(datagram).peerID);
    const std::size_t header = (sender & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0
                                   ? sizeof(ENetProtocolHeader)
                                   : sizeof sender;
    if (is_within_limits(datagram.subspan(std::min(header, datagram.size())),
                         host->maximumPacketSize)) {
        return 0;
    }
    if (const std::size_t id = sender & ENET_PROTOCOL_MAXIMUM_PEER_ID; id < host->peerCount) {
        ENetPeer& peer = host->peers[id];
        if (peer.state == ENET_PEER_STATE_CONNECTED &&
            peer.address.host == host->receivedAddress.host &&
            peer.address.port == host->receivedAddress.port) {
            enet_peer_disconnect(&peer, to_word(DisconnectReason::protocol_violation));
        }
    }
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
    host->maximumPacketSize = max_packet_bytes;
    host->intercept = filter_datagram;
    return host;
}

EnetHost open_server_host(const ENetAddress& local, const Address& address) {
    constexpr std::size_t most_connections = 128;
    constexpr std::size_t most_from_one_address = 32;
    EnetHost host = open_host(local, most_connections, address);
    host->duplicatePeers = most_from_one_address;
    host->maximumWaitingData = 128 * max_client_message_bytes;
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

void configure_connected(ENetPeer& peer) {
    enet_peer_timeout(&peer, 0, 0, 0);
    // ENet takes jitter for congestion, and would drop unreliable packets on purpose.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

}  // namespace

EnetLibrary::EnetLibrary() : started_(enet_initialize() == 0) {}

EnetLibrary::~EnetLibrary() {
    if (started_) {
        enet_deinitialize();
    }
}

struct EnetTransport::Socket {
    Address address;
    EnetLibrary library;
    std::future<std::optional<ENetAddress>> lookup;
    ENetAddress resolved{};
    EnetHost host;
    std::vector<std::optional<PeerId>> ids;  ///< By slot.
    std::uint32_t last_id = 0;

    void open(EnetHost (*open_kind)(const ENetAddress&, const Address&)) {
        const auto found = lookup.get();
        if (!found) {
            throw make_error(Failure::unknown_host, address);
        }
        resolved = *found;
        host = open_kind(resolved, address);
        ids.resize(host->peerCount);
    }

    std::optional<PeerId>& id_of(const ENetPeer& peer) { return ids.at(peer.incomingPeerID); }

    ENetPeer* find(PeerId id) const {
        const auto found = std::ranges::find(ids, std::optional(id));
        return found == ids.end() ? nullptr : &host->peers[found - ids.begin()];
    }
};

EnetTransport::EnetTransport(Address address) : socket_(std::make_unique<Socket>()) {
    socket_->address = std::move(address);
}

EnetTransport::~EnetTransport() {
    flush();
}

std::uint16_t EnetTransport::listen() {
    socket_->lookup = look_up(socket_->address);
    socket_->open(open_server_host);
    return socket_->host->address.port;
}

std::optional<PeerId> EnetTransport::connect(std::uint32_t word) {
    Socket& socket = *socket_;
    if (!socket.host) {
        if (!socket.lookup.valid()) {
            socket.lookup = look_up(socket.address);
        }
        if (socket.lookup.wait_for(Duration{}) != std::future_status::ready) {
            return std::nullopt;
        }
        socket.open(open_client_host);
    }
    enet_peer_disconnect_now(socket.host->peers, to_word(DisconnectReason::lost));
    const ENetPeer* peer = enet_host_connect(socket.host.get(), &socket.resolved, 1, word);
    if (peer == nullptr) {
        throw make_error(Failure::cannot_open, socket.address);
    }
    return socket.id_of(*peer) = PeerId{++socket.last_id};
}

std::optional<TransportEvent> EnetTransport::receive() {
    ENetEvent event{};
    while (socket_->host && enet_host_service(socket_->host.get(), &event, 0) > 0) {
        const std::unique_ptr<ENetPacket, EnetDeleter> packet(event.packet);
        std::optional<PeerId>& id = socket_->id_of(*event.peer);
        const PeerAddress origin{event.peer->address.host};
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            configure_connected(*event.peer);
            id = id ? id : PeerId{++socket_->last_id};
            return TransportEvent{TransportEvent::Kind::opened, *id, origin, event.data};
        }
        if (id && packet) {
            const bool is_reliable = (packet->flags & ENET_PACKET_FLAG_RELIABLE) != 0;
            return TransportEvent{TransportEvent::Kind::message,
                                  *id,
                                  origin,
                                  0,
                                  std::string(packet->data, packet->data + packet->dataLength),
                                  is_reliable ? Delivery::reliable : Delivery::unreliable};
        }
        if (id) {
            return TransportEvent{TransportEvent::Kind::closed, *std::exchange(id, {}), origin,
                                  event.data};
        }
    }
    return std::nullopt;
}

void EnetTransport::send(PeerId peer, std::string_view bytes, Delivery delivery) {
    const enet_uint32 flags =
        delivery == Delivery::reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    ENetPeer* found = socket_->find(peer);
    ENetPacket* packet =
        found == nullptr ? nullptr : enet_packet_create(bytes.data(), bytes.size(), flags);
    if (packet != nullptr && enet_peer_send(found, 0, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

void EnetTransport::close(PeerId peer, std::uint32_t word) {
    if (ENetPeer* found = socket_->find(peer)) {
        socket_->id_of(*found).reset();
        shorten_timeout(*found);
        enet_peer_disconnect(found, word);
    }
}

Duration EnetTransport::round_trip(PeerId peer) const {
    const ENetPeer* found = socket_->find(peer);
    return std::chrono::milliseconds(found == nullptr ? 0 : found->roundTripTime);
}

void EnetTransport::flush() {
    if (socket_->host) {
        enet_host_flush(socket_->host.get());
    }
}

void EnetTransport::wait(Duration longest) {
    ENetHost& host = *socket_->host;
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
