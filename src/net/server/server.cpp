#include "net/server/server.hpp"

#include <algorithm>

namespace snake::net {

Server::Server(Transport& transport, const ServerOptions& options, Time now)
    : transport_(transport), epoch_(now), password_check_(options.password), session_(options) {}

void Server::update(Time now) {
    for (int count = 0; count < max_events_per_update; ++count) {
        const auto event = transport_.receive();
        if (!event) {
            break;
        }
        const auto known = connections_.find(event->peer);
        if (event->kind == TransportEvent::Kind::opened) {
            open(*event, now);
        } else if (event->kind == TransportEvent::Kind::closed) {
            close(event->peer, reason_in(event->word), now);
        } else if (known != connections_.end()) {
            if (const auto reason = receive(known->second, event->bytes, now)) {
                close(event->peer, *reason, now);
            }
        }
    }
    for (auto each = connections_.begin(); each != connections_.end();) {
        const PeerId peer = each->first;
        if (const auto reason = admit_or_expire(peer, each->second, now)) {
            close(peer, *reason, now);
        }
        each = connections_.upper_bound(peer);
    }
    session_.update(now);

    const bool pings_are_due = ping_limit_.spend(now);
    for (auto& [peer, connection] : connections_) {
        if (connection.stream && pings_are_due) {
            session_.set_ping(connection.stream->member(), transport_.round_trip(peer));
        }
    }
    for (auto& [peer, connection] : connections_) {
        if (connection.stream) {
            connection.stream->update(session_, now);
        }
    }
}

Duration Server::time_to_next_update(Time now) const {
    const Duration longest = connections_.empty() ? Millis(50) : Millis(20);
    return session_.is_playing() ? std::clamp(session_.match()->next_step_at() - now, {}, longest)
                                 : longest;
}

void Server::open(const TransportEvent& event, Time now) {
    if (version_in(event.word) != PeerVersion{}) {
        transport_.close(event.peer, to_word(DisconnectReason::other_version));
        return;
    }
    const auto added = connections_.emplace(event.peer, Connection{event.origin, now, now});
    transport_.send(event.peer, encode(PasswordChallenge{added.first->second.nonce}),
                    Delivery::reliable);
}

std::optional<DisconnectReason> Server::receive(Connection& connection, std::string_view bytes,
                                                Time now) {
    const auto message = decode_client_message(bytes);
    if (!message) {
        return DisconnectReason::protocol_violation;
    }
    RateLimiter& limiter =
        std::holds_alternative<TurnInput>(*message) ? connection.inputs : connection.others;
    const auto* join = std::get_if<Join>(&*message);
    const bool in_order = join != nullptr ? !connection.join : connection.stream.has_value();
    if (!in_order || !limiter.spend(now)) {
        return DisconnectReason::protocol_violation;
    }
    connection.heard_at = now;
    if (join != nullptr) {
        return receive_join(connection, *join, now);
    }
    receive_from_member(*connection.stream, *message, now);
    return std::nullopt;
}

std::optional<DisconnectReason> Server::receive_join(Connection& connection, const Join& join,
                                                     Time now) {
    if (session_.was_removed(join.token)) {
        return DisconnectReason::removed;
    }
    connection.join = join;
    return password_check_.refusal(connection.origin, connection.nonce, join.proof,
                                   session_.member_with(join.token).has_value(), now);
}

void Server::receive_from_member(ClientStream& stream, const ClientMessage& message, Time now) {
    if (const auto* input = std::get_if<TurnInput>(&message)) {
        stream.acknowledge(*input, now);
        const auto seat = session_.participant(stream.member()).seat;
        if (seat && input->match == session_.match()->number()) {
            session_.match()->add_turns(*seat, input->turns);
        }
    } else if (const auto* ready = std::get_if<Ready>(&message)) {
        session_.set_ready(stream.member(), *ready);
    } else {
        stream.request_snapshot();
    }
}

std::optional<DisconnectReason> Server::admit_or_expire(PeerId peer, Connection& connection,
                                                        Time now) {
    const bool is_overdue = connection.stream ? now - connection.heard_at > silence_to_drop
                                              : now - connection.opened_at > time_to_join;
    if (is_overdue) {
        return DisconnectReason::lost;
    }
    if (connection.stream || !connection.join || may_be_a_restart(connection)) {
        return std::nullopt;
    }
    const auto member =
        session_.admit(connection.join->name, connection.join->token, connection.origin);
    if (!member) {
        return DisconnectReason::full;
    }
    close_connection_of(*member, DisconnectReason::lost);
    session_.set_ping(*member, transport_.round_trip(peer));
    connection.heard_at = now;
    connection.stream.emplace(transport_, peer, session_.participant(*member), epoch_);
    return std::nullopt;
}

/// A game can be started again before its silence is noticed. So a newcomer waits until every
/// player of that name has either spoken or been dropped.
bool Server::may_be_a_restart(const Connection& newcomer) const {
    const auto is_quiet_namesake = [&](const auto& entry) {
        const Connection& other = entry.second;
        return other.stream && other.join->name == newcomer.join->name &&
               other.heard_at < newcomer.heard_at;
    };
    return session_.is_playing() && !session_.member_with(newcomer.join->token) &&
           std::ranges::any_of(connections_, is_quiet_namesake);
}

void Server::close(PeerId peer, DisconnectReason reason, Time now) {
    transport_.close(peer, to_word(reason));
    const auto closed = connections_.extract(peer);
    if (!closed || !closed.mapped().stream) {
        return;
    }
    const MemberId member = closed.mapped().stream->member();
    if (reason == DisconnectReason::lost) {
        session_.mark_away(member, now);
    } else {
        session_.leave(member);
    }
}

void Server::close_connection_of(MemberId member, DisconnectReason reason) {
    const auto found = std::ranges::find_if(connections_, [member](const auto& entry) {
        return entry.second.stream && entry.second.stream->member() == member;
    });
    if (found != connections_.end()) {
        transport_.close(found->first, to_word(reason));
        connections_.erase(found);
    }
}

void Server::remove(MemberId member) {
    close_connection_of(member, DisconnectReason::removed);
    session_.remove(member);
}

void Server::shut_down() {
    for (const auto& [peer, connection] : connections_) {
        transport_.close(peer, to_word(DisconnectReason::leaving));
    }
    connections_.clear();
}

}  // namespace snake::net
