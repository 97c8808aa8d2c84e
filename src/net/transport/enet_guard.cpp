#include "net/transport/enet_guard.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "net/protocol/farewell.hpp"

namespace snake::net {
namespace {

using Datagram = std::span<const enet_uint8>;

/// As much as there is of it; the rest is zero.
template <typename Part>
Part front_of(Datagram bytes) {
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

bool keeps_to_the_limits(Datagram commands, std::size_t longest_packet) {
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

int ENET_CALLBACK intercept(ENetHost* host, ENetEvent* /*event*/) {
    const Datagram datagram(host->receivedData, host->receivedDataLength);
    const auto sender = ENET_NET_TO_HOST_16(front_of<ENetProtocolHeader>(datagram).peerID);
    const std::size_t header = (sender & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0
                                   ? sizeof(ENetProtocolHeader)
                                   : sizeof sender;
    if (keeps_to_the_limits(datagram.subspan(std::min(header, datagram.size())),
                            host->maximumPacketSize)) {
        return 0;
    }
    if (const std::size_t id = sender & ENET_PROTOCOL_MAXIMUM_PEER_ID; id < host->peerCount) {
        ENetPeer& peer = host->peers[id];
        if (peer.state == ENET_PEER_STATE_CONNECTED &&
            peer.address.host == host->receivedAddress.host &&
            peer.address.port == host->receivedAddress.port) {
            enet_peer_disconnect(&peer, to_word(Farewell::broken_rules));
        }
    }
    return 1;
}

}  // namespace

void guard(ENetHost& host) {
    host.intercept = intercept;
}

}  // namespace snake::net
