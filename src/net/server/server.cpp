#include "net/server/server.hpp"

#include <algorithm>

namespace snake::net {
namespace {

/// For a token that nobody holds.
DisconnectReason refusal_of(const TokenId& token, const Membership& members) {
    return members.was_removed(token) ? DisconnectReason::removed : DisconnectReason::no_such_seat;
}

}  // namespace

Server::Server(ServerTransport& transport, const ServerOptions& options, Time now)
    : transport_(transport), epoch_(now), logins_(options.password), session_(options) {
    transport.find_keys_with(
        [this](const Login& login, PeerAddress origin) { return key_for(login, origin); });
}

void Server::update(Time now) {
    updated_at_ = now;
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
        const auto member = connection.stream ? connection.stream->member() : MemberId{};
        if (connection.stream &&
            (pings_are_due || session_.participant(member).member.ping_ms == 0)) {
            session_.set_ping(member, transport_.round_trip(peer));
        }
    }
    for (auto& [peer, connection] : connections_) {
        if (connection.stream) {
            connection.stream->update(session_, now);
        }
    }
    transport_.update();
}

Duration Server::time_to_next_update(Time now) const {
    const Duration longest = connections_.empty() ? Millis(50) : Millis(20);
    return session_.is_playing() ? std::clamp(session_.match()->next_step_at() - now, {}, longest)
                                 : longest;
}

ServerTransport::KeyOrRefusal Server::key_for(const Login& login, PeerAddress origin) {
    if (login.kind != Login::Kind::token) {
        return logins_.key_for(login.kind, origin, updated_at_);
    }
    if (const Participant* holder = session_.members().holder_of(login.token)) {
        return holder->token;
    }
    return refusal_of(login.token, session_.members());
}

void Server::open(const TransportEvent& event, Time now) {
    const Login& login = event.login;
    logins_.note_proven(login.kind, event.origin);
    const auto token = login.kind == Login::Kind::token ? std::optional(login.token) : std::nullopt;
    connections_.emplace(event.peer, Connection{token, now, now});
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
        connection.join = *join;
    } else {
        receive_from_member(*connection.stream, *message, now);
    }
    return std::nullopt;
}

void Server::receive_from_member(ClientStream& stream, const ClientMessage& message, Time now) {
    if (const auto* input = std::get_if<TurnInput>(&message)) {
        stream.take(*input, now);
    } else if (const auto* ready = std::get_if<Ready>(&message)) {
        session_.set_ready(stream.member(), *ready);
    } else if (const auto* change = std::get_if<ChangeSeats>(&message)) {
        session_.change_seats(stream.member(), *change);
    } else if (const auto* choice = std::get_if<ChooseTeam>(&message)) {
        session_.choose_team(stream.member(), *choice);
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
    if (connection.stream || !connection.join) {
        return std::nullopt;
    }
    if (connection.token) {
        const Participant* holder = session_.members().holder_of(*connection.token);
        if (holder == nullptr) {
            return refusal_of(*connection.token, session_.members());
        }
        // Two games may share a folder, and so a token. And one can be started again before its
        // silence is noticed. So a relaunch waits until the holder has spoken or been dropped.
        const auto held = connection_of(holder->member.id);
        if (connection.join->is_relaunch && held != connections_.end()) {
            constexpr Millis still_on_its_way{500};
            return held->second.heard_at > connection.heard_at + still_on_its_way
                       ? std::optional(DisconnectReason::no_such_seat)
                       : std::nullopt;
        }
    }
    const auto member = session_.admit(*connection.join, connection.token);
    if (!member) {
        return DisconnectReason::full;
    }
    close_connection_of(*member, DisconnectReason::lost);
    connection.heard_at = now;
    connection.stream.emplace(transport_, peer, session_.participant(*member), epoch_);
    return std::nullopt;
}

Server::Connections::iterator Server::connection_of(MemberId member) {
    return std::ranges::find_if(connections_, [member](const auto& entry) {
        return entry.second.stream && entry.second.stream->member() == member;
    });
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
    if (const auto found = connection_of(member); found != connections_.end()) {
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
