#include "net/client/server_connection.hpp"

#include "net/password.hpp"

namespace snake::net {

std::optional<ServerMessage> ServerConnection::receive(Time now) {
    while (++events_read_ <= max_events_per_update) {
        const auto event = transport_.receive();
        if (!event) {
            break;
        }
        if (event->peer != peer_) {
            continue;
        }
        // The server may have given up on a handshake that looks complete from here.
        if (event->kind == TransportEvent::Kind::opened) {
            attempted_at_ = now;
        } else {
            opened_ = true;
        }
        if (event->kind == TransportEvent::Kind::closed) {
            if (const auto error = error_for_disconnect(event->word, options_.server)) {
                throw Error(*error);
            }
            disconnect(DisconnectReason::lost);
        } else if (event->kind == TransportEvent::Kind::message) {
            if (auto message = handshake(reassemble(event->bytes), now)) {
                return message;
            }
        }
    }
    return std::nullopt;
}

std::optional<ServerMessage> ServerConnection::reassemble(std::string_view bytes) {
    auto message = bytes.size() <= max_packet_bytes ? decode_server_message(bytes) : std::nullopt;
    const auto* chunk = message ? std::get_if<Chunk>(&*message) : nullptr;
    if (chunk != nullptr && admitted_ && chunks_.size() < max_message_bytes) {
        chunks_ += chunk->bytes;
        if (!chunk->last) {
            return std::nullopt;
        }
        message = decode_server_message(std::exchange(chunks_, {}));
    }
    if (!message || std::holds_alternative<Chunk>(*message)) {
        fail(Failure::protocol_violation);
    }
    return message;
}

/// Until the client is admitted, nothing but the `Welcome` is passed on.
std::optional<ServerMessage> ServerConnection::handshake(std::optional<ServerMessage> message,
                                                         Time now) {
    if (admitted_ || !message) {
        heard_at_ = now;
        return message;
    }
    if (const auto* challenge = std::get_if<PasswordChallenge>(&*message)) {
        // Only the first counts, or a server that admits nobody would be waited for without end.
        heard_at_ = std::exchange(challenged_, true) ? heard_at_ : now;
        send(Join{tidy_name(options_.name), password_proof(options_.password, challenge->nonce),
                  welcome_.token});
    } else if (const auto* welcome = std::get_if<Welcome>(&*message)) {
        welcome_ = *welcome;
        admitted_ = true;
        challenged_ = false;
        heard_at_ = now;
        return message;
    }
    return std::nullopt;
}

void ServerConnection::update(Time now, Duration passed) {
    constexpr Millis retry_gap{1200};
    events_read_ = 0;
    const bool was_not_listening = passed > silence_to_reconnect;
    if (!heard_at_ || was_not_listening) {
        heard_at_ = now;
    }
    const bool has_joined = id() != MemberId{};
    if (now - *heard_at_ > silence_to_give_up) {
        fail(has_joined ? Failure::host_gone : Failure::unreachable);
    }
    if (admitted_ && now - *heard_at_ > silence_to_reconnect) {
        disconnect(DisconnectReason::lost);
    }
    if (!opened_ && (!attempted_at_ || now - *attempted_at_ > retry_gap)) {
        peer_ = transport_.connect(to_word());
        attempted_at_ = peer_ ? std::optional(now) : std::nullopt;
    }
}

void ServerConnection::send(const ClientMessage& message) {
    if (peer_) {
        const bool is_repeated = std::holds_alternative<TurnInput>(message);
        transport_.send(*peer_, encode(message),
                        is_repeated ? Delivery::unreliable : Delivery::reliable);
    }
}

void ServerConnection::disconnect(DisconnectReason reason) {
    if (const auto peer = std::exchange(peer_, std::nullopt)) {
        transport_.close(*peer, to_word(reason));
    }
    opened_ = false;
    admitted_ = false;
    chunks_.clear();
}

void ServerConnection::end(const Error& error) {
    disconnect(DisconnectReason::lost);
    error_ = error;
}

}  // namespace snake::net
