#include "net/server/server.hpp"

#include <algorithm>

#include "net/protocol/limits.hpp"

namespace snake::net {

Server::Server(Transport& transport, const ServerOptions& options, Time now)
    : transport_(transport), epoch_(now), gate_(options.password), room_(options) {}

void Server::update(Time now) {
    for (int count = 0; count < max_arrivals_at_once; ++count) {
        const auto arrival = transport_.receive();
        if (!arrival) {
            break;
        }
        const auto known = connections_.find(arrival->peer);
        if (arrival->kind == Arrival::Kind::opened) {
            open(*arrival, now);
        } else if (arrival->kind == Arrival::Kind::closed) {
            close(arrival->peer, farewell_in(arrival->word), now);
        } else if (known != connections_.end()) {
            if (const auto farewell = hear(known->second, arrival->bytes, now)) {
                close(arrival->peer, *farewell, now);
            }
        }
    }
    for (auto each = connections_.begin(); each != connections_.end();) {
        const PeerId peer = each->first;
        if (const auto farewell = tend(peer, each->second, now)) {
            close(peer, *farewell, now);
        }
        each = connections_.upper_bound(peer);
    }
    room_.update(now);

    const bool pings_are_due = pings_.spend(now);
    for (auto& [peer, connection] : connections_) {
        if (connection.feed && pings_are_due) {
            room_.set_ping(connection.feed->member(), transport_.round_trip(peer));
        }
    }
    for (auto& [peer, connection] : connections_) {
        if (connection.feed) {
            connection.feed->update(room_, now);
        }
    }
}

Duration Server::time_to_spare(Time now) const {
    const Duration longest = connections_.empty() ? Millis(50) : Millis(20);
    return room_.is_playing() ? std::clamp(room_.match()->next_step_at() - now, {}, longest)
                              : longest;
}

void Server::open(const Arrival& arrival, Time now) {
    if (version_in(arrival.word) != Version{}) {
        transport_.close(arrival.peer, to_word(Farewell::other_version));
        return;
    }
    const auto added = connections_.emplace(arrival.peer, Connection{arrival.origin, now, now});
    transport_.send(arrival.peer, encode(Challenge{added.first->second.nonce}), Delivery::reliable);
}

std::optional<Farewell> Server::hear(Connection& connection, std::string_view bytes, Time now) {
    const auto request = decode_request(bytes);
    if (!request) {
        return Farewell::broken_rules;
    }
    Budget& budget =
        std::holds_alternative<Input>(*request) ? connection.inputs : connection.others;
    const auto* join = std::get_if<Join>(&*request);
    const bool in_order = join != nullptr ? !connection.join : connection.feed.has_value();
    if (!in_order || !budget.spend(now)) {
        return Farewell::broken_rules;
    }
    connection.heard_at = now;
    if (join != nullptr) {
        return hear_stranger(connection, *join, now);
    }
    hear_member(*connection.feed, *request, now);
    return std::nullopt;
}

std::optional<Farewell> Server::hear_stranger(Connection& connection, const Join& join, Time now) {
    if (room_.was_removed(join.token)) {
        return Farewell::removed;
    }
    connection.join = join;
    return gate_.refusal(connection.origin, connection.nonce, join.proof,
                         room_.holder_of(join.token).has_value(), now);
}

void Server::hear_member(Feed& feed, const Request& request, Time now) {
    if (const auto* input = std::get_if<Input>(&request)) {
        feed.acknowledge(*input, now);
        const auto seat = room_.person(feed.member()).seat;
        if (seat && input->match == room_.match()->number()) {
            room_.match()->steer(*seat, input->turns);
        }
    } else if (const auto* ready = std::get_if<Ready>(&request)) {
        room_.set_ready(feed.member(), *ready);
    } else {
        feed.resynchronise();
    }
}

std::optional<Farewell> Server::tend(PeerId peer, Connection& connection, Time now) {
    const bool is_overdue = connection.feed ? now - connection.heard_at > silence_to_drop
                                            : now - connection.opened_at > time_to_join;
    if (is_overdue) {
        return Farewell::lost;
    }
    if (connection.feed || !connection.join || may_be_a_restart(connection)) {
        return std::nullopt;
    }
    const auto member =
        room_.admit(connection.join->name, connection.join->token, connection.origin);
    if (!member) {
        return Farewell::full;
    }
    cut_off(*member, Farewell::lost);
    room_.set_ping(*member, transport_.round_trip(peer));
    connection.heard_at = now;
    connection.feed.emplace(transport_, peer, room_.person(*member), epoch_);
    return std::nullopt;
}

/// A game can be started again before its silence is noticed. So a newcomer waits until every
/// player of that name has either spoken or been dropped.
bool Server::may_be_a_restart(const Connection& comer) const {
    const auto is_quiet_namesake = [&](const auto& entry) {
        const Connection& other = entry.second;
        return other.feed && other.join->name == comer.join->name &&
               other.heard_at < comer.heard_at;
    };
    return room_.is_playing() && !room_.holder_of(comer.join->token) &&
           std::ranges::any_of(connections_, is_quiet_namesake);
}

void Server::close(PeerId peer, Farewell farewell, Time now) {
    transport_.close(peer, to_word(farewell));
    const auto closed = connections_.extract(peer);
    if (!closed || !closed.mapped().feed) {
        return;
    }
    const MemberId member = closed.mapped().feed->member();
    if (farewell == Farewell::lost) {
        room_.mark_away(member, now);
    } else {
        room_.leave(member);
    }
}

void Server::cut_off(MemberId member, Farewell farewell) {
    const auto found = std::ranges::find_if(connections_, [member](const auto& entry) {
        return entry.second.feed && entry.second.feed->member() == member;
    });
    if (found != connections_.end()) {
        transport_.close(found->first, to_word(farewell));
        connections_.erase(found);
    }
}

void Server::remove(MemberId member) {
    cut_off(member, Farewell::removed);
    room_.remove(member);
}

void Server::shut_down() {
    for (const auto& [peer, connection] : connections_) {
        transport_.close(peer, to_word(Farewell::leaving));
    }
    connections_.clear();
}

}  // namespace snake::net
