#include "net/server/game_session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "net/password.hpp"

namespace snake::net {
namespace {

MemberId id_of(const Participant& person) {
    return person.member.id;
}

bool is_connected(const Participant& person) {
    return person.member.connected;
}

bool is_unready(const Participant& person) {
    return is_connected(person) && !person.member.ready;
}

/// Someone who has dropped out of one match has their seat kept in the next too.
bool gets_a_seat(const Participant& person) {
    return is_connected(person) ? person.member.ready : person.seat.has_value();
}

/// "Ann 2", cut so that the number fits. Without a name it is the number alone.
std::string numbered(const std::string& name, int number) {
    const std::string digits = std::to_string(number);
    const std::string start = formats::first_characters(name, max_name - digits.size() - 1);
    return tidy_name(fmt::format("{} {}", formats::trimmed(start), digits));
}

/// A game of this protocol may be older than sceneries, and would refuse a setup that names one.
MatchSettings without_scenery(MatchSettings settings) {
    settings.setup.scenery.reset();
    return settings;
}

}  // namespace

GameSession::GameSession(const ServerOptions& options)
    : settings_(validated(without_scenery(options.settings))),
      fixed_food_(options.fixed_food),
      players_needed_(std::clamp(options.players_needed, 1, max_seats)),
      observer_(options.on_step ? options.on_step : [](const State&, bool) {}) {}

Roster GameSession::roster() const {
    Roster roster{{}, players_needed_, match_number()};
    for (const Participant& each : participants_) {
        roster.members.push_back(each.member);
    }
    return roster;
}

bool GameSession::is_deserted() const {
    return match_ && !is_playing() && std::ranges::none_of(participants_, is_connected);
}

const Participant& GameSession::participant(MemberId member) const {
    return participants_.at(std::ranges::find(participants_, member, id_of) -
                            participants_.begin());
}

Participant* GameSession::find(MemberId member) {
    const auto found = std::ranges::find(participants_, member, id_of);
    return found == participants_.end() ? nullptr : &*found;
}

std::optional<MemberId> GameSession::member_with(const Secret& token) const {
    const auto found = std::ranges::find_if(participants_, [&token](const Participant& each) {
        return is_same_secret(each.token, token);
    });
    return found == participants_.end() ? std::nullopt : std::optional(id_of(*found));
}

bool GameSession::was_removed(const Secret& token) const {
    return std::ranges::any_of(
        removed_tokens_, [&token](const Secret& each) { return is_same_secret(each, token); });
}

std::optional<MemberId> GameSession::admit(const std::string& name, const Secret& token,
                                           PeerAddress origin) {
    Participant* newcomer = find(member_with(token).value_or(MemberId{}));
    if (newcomer == nullptr) {
        Participant* returning = find_disconnected(name, origin);
        newcomer = returning != nullptr ? returning : add_participant(name);
        if (newcomer == nullptr) {
            return std::nullopt;
        }
        newcomer->token = random_secret();
    }
    newcomer->origin = origin;
    newcomer->saw_match = newcomer->saw_match || is_playing();
    set_connected(*newcomer, true);
    return id_of(*newcomer);
}

/// Namesakes are told apart by origin. A seat without a name goes to no other origin at all.
Participant* GameSession::find_disconnected(const std::string& name, PeerAddress origin) {
    Participant* elsewhere = nullptr;
    for (Participant& each : participants_) {
        if (is_connected(each) || each.asked_name != name) {
            continue;
        }
        if (each.origin == origin) {
            return &each;
        }
        if (elsewhere == nullptr && !name.empty()) {
            elsewhere = &each;
        }
    }
    return elsewhere;
}

Participant* GameSession::add_participant(const std::string& name) {
    if (std::ssize(participants_) == max_seats) {
        const auto spare = std::ranges::find_if(participants_, [this](const Participant& each) {
            return !is_connected(each) && !(each.seat && is_playing());
        });
        if (spare == participants_.end()) {
            return nullptr;
        }
        participants_.erase(spare);
    }
    std::string shown_name = distinct_name(name);
    Participant& added = participants_.emplace_back();
    added.member.id = MemberId{++last_id_};
    added.member.name = std::move(shown_name);
    added.asked_name = name;
    return &added;
}

std::string GameSession::distinct_name(const std::string& name) const {
    const auto is_taken = [this](const std::string& wanted) {
        return std::ranges::any_of(
            participants_, [&](const Participant& each) { return each.member.name == wanted; });
    };
    std::string distinct = name;
    for (int number = 2; is_taken(distinct); ++number) {
        distinct = numbered(name, number);
    }
    return distinct;
}

void GameSession::set_connected(Participant& person, bool connected) {
    person.member.connected = connected;
    person.member.ready = person.member.ready && connected;
    if (person.seat) {
        match_->set_present(*person.seat, connected);
    }
}

void GameSession::mark_away(MemberId member, Time now) {
    if (Participant* found = find(member)) {
        found->away_since = now;
        set_connected(*found, false);
    }
}

void GameSession::leave(MemberId member) {
    mark_away(member, {});
    std::erase_if(participants_,
                  [member](const Participant& each) { return id_of(each) == member; });
}

void GameSession::remove(MemberId member) {
    constexpr std::size_t most_remembered = 256;
    if (const Participant* found = find(member)) {
        removed_tokens_.push_front(found->token);
        removed_tokens_.resize(std::min(removed_tokens_.size(), most_remembered));
        leave(member);
    }
}

void GameSession::set_ready(MemberId member, const Ready& ready) {
    if (Participant* found = find(member);
        found != nullptr && ready.after_match == match_number()) {
        found->member.ready = ready.ready;
    }
}

void GameSession::set_ping(MemberId member, Duration ping) {
    if (Participant* found = find(member)) {
        found->member.ping_ms = static_cast<int>(std::chrono::round<Millis>(ping).count());
    }
}

void GameSession::set_settings(MatchSettings settings) {
    settings_ = validated(without_scenery(std::move(settings)));
    ++settings_revision_;
    make_unready();
}

void GameSession::make_unready() {
    for (Participant& each : participants_) {
        each.member.ready = false;
    }
}

void GameSession::update(Time now) {
    std::erase_if(participants_, [now](const Participant& each) {
        return !is_connected(each) && now - each.away_since > time_to_return;
    });
    if (is_playing()) {
        match_->update(now, observer_);
        return;
    }
    const auto ready = std::ranges::count_if(
        participants_, [](const Participant& each) { return each.member.ready; });
    if (players_needed_ == 1 || ready < players_needed_) {
        enough_ready_since_.reset();
    } else if (!enough_ready_since_) {
        enough_ready_since_ = now;
    }
    if (is_ready_to_start(now)) {
        start(now);
    }
}

bool GameSession::is_ready_to_start(Time now) const {
    const auto people = std::ranges::count_if(participants_, gets_a_seat);
    const bool waited_enough =
        enough_ready_since_ && now - *enough_ready_since_ >= time_to_get_ready;
    return people >= players_needed_ && people + std::ssize(settings_.bots) > 1 &&
           std::ranges::any_of(participants_, is_connected) &&
           (waited_enough || std::ranges::none_of(participants_, is_unready)) &&
           (!match_ || now - match_->last_step_at() >= intermission);
}

void GameSession::start(Time now) {
    enough_ready_since_.reset();
    std::vector<std::string> names;
    for (const Participant& each : participants_) {
        if (gets_a_seat(each)) {
            names.push_back(each.member.name);
        }
    }
    const auto setup = line_up(settings_, names, random_seed(), fixed_food_);
    if (!setup) {
        make_unready();
        return;
    }
    match_ = std::make_shared<ServerMatch>(match_number() + 1, *setup, now);
    int seats = 0;
    for (Participant& each : participants_) {
        each.seat = gets_a_seat(each) ? std::optional(seats++) : std::nullopt;
        each.saw_match = each.seat || is_connected(each);
        set_connected(each, is_connected(each));
    }
    make_unready();
    observer_(match_->state(), true);
}

}  // namespace snake::net
