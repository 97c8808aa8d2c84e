#include "net/server/room.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/text.hpp"
#include "net/protocol/limits.hpp"
#include "net/server/lineup.hpp"

namespace snake::net {
namespace {

MemberId id_of(const Person& person) {
    return person.member.id;
}

bool is_here(const Person& person) {
    return person.member.connected;
}

bool holds_up(const Person& person) {
    return is_here(person) && !person.member.ready;
}

/// Someone who has dropped out of one match has their seat kept in the next too.
bool gets_a_seat(const Person& person) {
    return is_here(person) ? person.member.ready : person.seat.has_value();
}

/// "Ann 2", cut so that the number fits. Without a name it is the number alone.
std::string numbered(const std::string& name, int number) {
    const std::string digits = std::to_string(number);
    const std::string start = formats::first_characters(name, max_name - digits.size() - 1);
    return tidy_name(fmt::format("{} {}", formats::trimmed(start), digits));
}

}  // namespace

Room::Room(const ServerOptions& options)
    : plan_(checked(options.plan)),
      fixed_food_(options.fixed_food),
      players_needed_(std::clamp(options.players_needed, 1, max_seats)),
      observer_(options.on_step ? options.on_step : [](const State&, bool) {}) {}

Roster Room::roster() const {
    Roster roster{{}, players_needed_, match_number()};
    for (const Person& each : people_) {
        roster.members.push_back(each.member);
    }
    return roster;
}

bool Room::is_deserted() const {
    return match_ && !is_playing() && std::ranges::none_of(people_, is_here);
}

const Person& Room::person(MemberId member) const {
    return people_.at(std::ranges::find(people_, member, id_of) - people_.begin());
}

Person* Room::find(MemberId member) {
    const auto found = std::ranges::find(people_, member, id_of);
    return found == people_.end() ? nullptr : &*found;
}

std::optional<MemberId> Room::holder_of(const Secret& token) const {
    const auto found = std::ranges::find_if(
        people_, [&token](const Person& each) { return is_same_secret(each.token, token); });
    return found == people_.end() ? std::nullopt : std::optional(id_of(*found));
}

bool Room::was_removed(const Secret& token) const {
    return std::ranges::any_of(
        removed_tokens_, [&token](const Secret& each) { return is_same_secret(each, token); });
}

std::optional<MemberId> Room::admit(const std::string& name, const Secret& token, Origin origin) {
    Person* comer = find(holder_of(token).value_or(MemberId{}));
    if (comer == nullptr) {
        Person* absentee = find_absentee(name, origin);
        comer = absentee != nullptr ? absentee : add_person(name);
        if (comer == nullptr) {
            return std::nullopt;
        }
        comer->token = random_secret();
    }
    comer->origin = origin;
    comer->saw_match = comer->saw_match || is_playing();
    set_connected(*comer, true);
    return id_of(*comer);
}

/// Namesakes are told apart by origin. A seat without a name goes to no other origin at all.
Person* Room::find_absentee(const std::string& name, Origin origin) {
    Person* elsewhere = nullptr;
    for (Person& each : people_) {
        if (is_here(each) || each.asked_name != name) {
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

Person* Room::add_person(const std::string& name) {
    if (std::ssize(people_) == max_seats) {
        const auto spare = std::ranges::find_if(people_, [this](const Person& each) {
            return !is_here(each) && !(each.seat && is_playing());
        });
        if (spare == people_.end()) {
            return nullptr;
        }
        people_.erase(spare);
    }
    std::string shown_name = distinct_name(name);
    Person& added = people_.emplace_back();
    added.member.id = MemberId{++people_ever_};
    added.member.name = std::move(shown_name);
    added.asked_name = name;
    return &added;
}

std::string Room::distinct_name(const std::string& name) const {
    const auto is_taken = [this](const std::string& wanted) {
        return std::ranges::any_of(people_,
                                   [&](const Person& each) { return each.member.name == wanted; });
    };
    std::string distinct = name;
    for (int number = 2; is_taken(distinct); ++number) {
        distinct = numbered(name, number);
    }
    return distinct;
}

void Room::set_connected(Person& person, bool connected) {
    person.member.connected = connected;
    person.member.ready = person.member.ready && connected;
    if (person.seat) {
        match_->set_present(*person.seat, connected);
    }
}

void Room::mark_away(MemberId member, Time now) {
    if (Person* found = find(member)) {
        found->away_since = now;
        set_connected(*found, false);
    }
}

void Room::leave(MemberId member) {
    mark_away(member, {});
    std::erase_if(people_, [member](const Person& each) { return id_of(each) == member; });
}

void Room::remove(MemberId member) {
    constexpr std::size_t most_remembered = 256;
    if (const Person* found = find(member)) {
        removed_tokens_.push_front(found->token);
        removed_tokens_.resize(std::min(removed_tokens_.size(), most_remembered));
        leave(member);
    }
}

void Room::set_ready(MemberId member, const Ready& ready) {
    if (Person* found = find(member); found != nullptr && ready.after_match == match_number()) {
        found->member.ready = ready.ready;
    }
}

void Room::set_ping(MemberId member, Duration ping) {
    if (Person* found = find(member)) {
        found->member.ping_ms = static_cast<int>(std::chrono::round<Millis>(ping).count());
    }
}

void Room::set_plan(Plan plan) {
    plan_ = checked(std::move(plan));
    ++plan_revision_;
    make_unready();
}

void Room::make_unready() {
    for (Person& each : people_) {
        each.member.ready = false;
    }
}

void Room::update(Time now) {
    std::erase_if(people_, [now](const Person& each) {
        return !is_here(each) && now - each.away_since > time_to_return;
    });
    if (is_playing()) {
        match_->update(now, observer_);
        return;
    }
    const auto ready =
        std::ranges::count_if(people_, [](const Person& each) { return each.member.ready; });
    if (players_needed_ == 1 || ready < players_needed_) {
        enough_ready_since_.reset();
    } else if (!enough_ready_since_) {
        enough_ready_since_ = now;
    }
    if (is_ready_to_start(now)) {
        start(now);
    }
}

bool Room::is_ready_to_start(Time now) const {
    const auto people = std::ranges::count_if(people_, gets_a_seat);
    const bool waited_enough =
        enough_ready_since_ && now - *enough_ready_since_ >= time_to_get_ready;
    return people >= players_needed_ && people + std::ssize(plan_.bots) > 1 &&
           std::ranges::any_of(people_, is_here) &&
           (waited_enough || std::ranges::none_of(people_, holds_up)) &&
           (!match_ || now - match_->last_step_at() >= intermission);
}

void Room::start(Time now) {
    enough_ready_since_.reset();
    std::vector<std::string> names;
    for (const Person& each : people_) {
        if (gets_a_seat(each)) {
            names.push_back(each.member.name);
        }
    }
    const auto setup = line_up(plan_, names, random_seed(), fixed_food_);
    if (!setup) {
        make_unready();
        return;
    }
    match_ = std::make_shared<Authority>(match_number() + 1, *setup, now);
    int seats = 0;
    for (Person& each : people_) {
        each.seat = gets_a_seat(each) ? std::optional(seats++) : std::nullopt;
        each.saw_match = each.seat || is_here(each);
        set_connected(each, is_here(each));
    }
    make_unready();
    observer_(match_->state(), true);
}

}  // namespace snake::net
