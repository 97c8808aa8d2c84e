#include "net/client/server_connection.hpp"

#include <algorithm>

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
        if (event->kind == TransportEvent::Kind::opened) {
            take_opening(now);
        } else if (event->kind == TransportEvent::Kind::closed) {
            take_closing(event->word);
        } else if (auto message = admitted(reassemble(event->bytes), now)) {
            return message;
        }
    }
    return std::nullopt;
}

Credential ServerConnection::credential() const {
    if (options_.token) {
        return token_credential(*options_.token);
    }
    return options_.invitation ? invitation_credential(*options_.invitation)
                               : password_credential(options_.password);
}

void ServerConnection::take_opening(Time now) {
    // A token and then the password, or a server that admits nobody would be waited for for ever.
    constexpr int most_openings = 2;
    const bool has_joined = id_ != MemberId{};
    if (!has_joined && ++openings_ <= most_openings) {
        heard_at_ = now;
    }
    opened_ = true;
    attempted_at_ = now;
    send(Join{tidy_name(options_.name), options_.seats, !has_joined && options_.token});
}

void ServerConnection::take_closing(std::uint32_t word) {
    if (const auto error = error_for_disconnect(word, options_.server)) {
        throw Error(*error);
    }
    // A refusal may be forged, so one that comes after the first admission gives up no key.
    const DisconnectReason reason = id_ == MemberId{} ? reason_in(word) : DisconnectReason::lost;
    if (reason == DisconnectReason::no_such_seat && options_.token) {
        options_.token.reset();
        attempted_at_.reset();
    } else if (reason == DisconnectReason::no_password && !options_.password.empty()) {
        options_.password.clear();
        attempted_at_.reset();
    }
    disconnect(DisconnectReason::lost);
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
std::optional<ServerMessage> ServerConnection::admitted(std::optional<ServerMessage> message,
                                                        Time now) {
    const auto* welcome = message && !admitted_ ? std::get_if<Welcome>(&*message) : nullptr;
    if (welcome != nullptr) {
        id_ = welcome->id;
        options_.token = welcome->token;
        admitted_ = true;
    }
    if (!admitted_) {
        return std::nullopt;
    }
    heard_at_ = now;
    return message;
}

/// For how long the server may be silent.
Duration ServerConnection::patience() const {
    return id_ == MemberId{} ? Duration(time_to_connect) : silence_to_reconnect + time_to_return;
}

std::optional<Duration> ServerConnection::time_left_to_return(Time now) const {
    if (admitted_ || id_ == MemberId{} || !heard_at_ || error_) {
        return std::nullopt;
    }
    return std::clamp<Duration>(*heard_at_ + patience() - now, {}, time_to_return);
}

void ServerConnection::update(Time now, Duration passed) {
    constexpr Millis gap_after_a_refusal{500};
    constexpr Millis longest_handshake{2500};
    events_read_ = 0;
    const bool was_not_listening = passed > silence_to_reconnect;
    if (!heard_at_ || was_not_listening) {
        heard_at_ = now;
    }
    if (now - *heard_at_ > patience()) {
        fail(id_ == MemberId{} ? Failure::unreachable : Failure::host_gone);
    }
    if (admitted_ ? now - *heard_at_ > silence_to_reconnect
                  : opened_ && now - *attempted_at_ > time_to_connect) {
        disconnect(DisconnectReason::lost);
    }
    const Millis gap = peer_ ? longest_handshake : gap_after_a_refusal;
    if (!opened_ && (!attempted_at_ || now - *attempted_at_ > gap)) {
        peer_ = transport_.connect(credential());
        attempted_at_ = peer_ ? std::optional(now) : std::nullopt;
    }
}

void ServerConnection::ask_for_seats(std::vector<SeatRequest> seats) {
    options_.seats = std::move(seats);
    if (admitted_) {
        send(ChangeSeats{options_.seats});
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
