#include "net/transport/enet_transport.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "net/protocol/farewell.hpp"
#include "net/transport/enet_host.hpp"
#include "net/transport/enet_library.hpp"

namespace snake::net {
namespace {

struct PacketDeleter {
    void operator()(ENetPacket* packet) const { enet_packet_destroy(packet); }
};

/// ENet would keep the slot of a peer that is half open or half closed for up to 30 seconds.
void lose_patience(ENetPeer& peer) {
    constexpr enet_uint32 patience_ms = 1500;
    enet_peer_timeout(&peer, 0, patience_ms, patience_ms);
}

void settle_in(ENetPeer& peer) {
    enet_peer_timeout(&peer, 0, 0, 0);
    // ENet takes jitter for congestion, and would drop unreliable packets on purpose.
    enet_peer_throttle_configure(&peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

}  // namespace

struct EnetTransport::Socket {
    Address address;
    EnetLibrary library;
    std::future<std::optional<ENetAddress>> lookup;
    ENetAddress resolved{};
    EnetHost host;
    std::vector<std::optional<PeerId>> ids;  ///< By slot.
    std::uint32_t ids_ever = 0;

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

std::optional<PeerId> EnetTransport::dial(std::uint32_t word) {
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
    enet_peer_disconnect_now(socket.host->peers, to_word(Farewell::lost));
    const ENetPeer* peer = enet_host_connect(socket.host.get(), &socket.resolved, 1, word);
    if (peer == nullptr) {
        throw make_error(Failure::cannot_open, socket.address);
    }
    return socket.id_of(*peer) = PeerId{++socket.ids_ever};
}

std::optional<Arrival> EnetTransport::receive() {
    ENetEvent event{};
    while (socket_->host && enet_host_service(socket_->host.get(), &event, 0) > 0) {
        const std::unique_ptr<ENetPacket, PacketDeleter> packet(event.packet);
        std::optional<PeerId>& id = socket_->id_of(*event.peer);
        const Origin origin{event.peer->address.host};
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            settle_in(*event.peer);
            id = id ? id : PeerId{++socket_->ids_ever};
            return Arrival{Arrival::Kind::opened, *id, origin, event.data};
        }
        if (id && packet) {
            return Arrival{Arrival::Kind::message, *id, origin, 0,
                           std::string(packet->data, packet->data + packet->dataLength)};
        }
        if (id) {
            return Arrival{Arrival::Kind::closed, *std::exchange(id, {}), origin, event.data};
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
        lose_patience(*found);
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
            lose_patience(peer);
        }
    }
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    const auto whole_ms = std::chrono::ceil<std::chrono::milliseconds>(longest).count();
    enet_socket_wait(host.socket, &condition, static_cast<enet_uint32>(whole_ms));
}

}  // namespace snake::net
