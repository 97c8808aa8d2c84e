#include "net/server/membership.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "match/teams.hpp"

namespace snake::net {
namespace {

MemberId member_id(const Participant& participant) {
    return participant.member.id;
}

/// "Ann 2", cut so that the number fits. Without a name it is the number alone.
std::string numbered(const std::string& name, int number) {
    const std::string digits = std::to_string(number);
    const std::string start = formats::first_characters(name, max_name - digits.size() - 1);
    return tidy_name(fmt::format("{} {}", formats::trimmed(start), digits));
}

template <typename Value>
void remember(std::deque<Value>& latest, Value value) {
    latest.push_front(std::move(value));
    if (latest.size() > Membership::most_remembered) {
        latest.pop_back();
    }
}

}  // namespace

Participant* Membership::find(MemberId member) {
    const auto found = std::ranges::find(present_, member, member_id);
    return found == present_.end() ? nullptr : &*found;
}

const Participant* Membership::holder_of(const TokenId& token) const {
    if (const auto here = std::ranges::find(present_, token, &Participant::token_id);
        here != present_.end()) {
        return &*here;
    }
    const auto gone = std::ranges::find(former_, token, &Participant::token_id);
    return gone == former_.end() ? nullptr : &*gone;
}

bool Membership::was_removed(const TokenId& token) const {
    return std::ranges::count(removed_, token) > 0;
}

Participant* Membership::admit(const Join& join, std::optional<TokenId> token,
                               const Surroundings& around) {
    const Participant* holder = token ? holder_of(*token) : nullptr;
    Participant* admitted = holder != nullptr ? find(holder->member.id) : nullptr;
    if (admitted == nullptr) {
        Participant arrival = holder != nullptr ? *holder : Participant{.asked_name = join.name};
        std::vector<Person> earlier = std::exchange(arrival.member.people, {});
        const bool keeps_seats =
            holder != nullptr && around.is_playing && holder->member.has_a_seat();
        if (!make_room(keeps_seats ? earlier.size() : 1, around)) {
            return nullptr;
        }
        if (holder == nullptr) {
            arrival.member.id = MemberId{++last_id_};
            arrival.token = random_secret();
            arrival.token_id = id_of_token(arrival.token);
        }
        std::erase_if(former_, [&](const Participant& each) { return each.token_id == token; });
        admitted = &present_.emplace_back(std::move(arrival));
        for (Person& person : earlier) {
            add_person(*admitted, std::move(person), false, around);
        }
    }
    admitted->asked_seats = join.seats;
    meet_request(*admitted, around);
    return admitted;
}

/// Those who are away give up their places, unless they have a seat in the running match.
bool Membership::make_room(std::size_t places, const Surroundings& around) {
    while (people().size() + places > max_seats) {
        const auto spare = std::ranges::find_if(present_, [&around](const Participant& each) {
            return !each.member.connected && !(around.is_playing && each.member.has_a_seat());
        });
        if (spare == present_.end()) {
            return false;
        }
        retire(spare->member.id);
    }
    return true;
}

void Membership::retire(MemberId member) {
    if (const Participant* found = find(member)) {
        remember(former_, *found);
        present_.erase(present_.begin() + (found - present_.data()));
    }
}

void Membership::remove(MemberId member) {
    if (const Participant* found = find(member)) {
        remember(removed_, found->token_id);
        present_.erase(present_.begin() + (found - present_.data()));
    }
}

void Membership::meet_requests(const Surroundings& around) {
    for (Participant& each : present_) {
        meet_request(each, around);
    }
}

void Membership::meet_request(Participant& participant, const Surroundings& around) {
    std::vector<Person>& own = participant.member.people;
    if ((around.is_playing && participant.member.has_a_seat()) ||
        std::ranges::equal(own, participant.asked_seats, {}, &Person::controls,
                           &SeatRequest::controls)) {
        return;
    }
    std::vector<SeatRequest> unmet = participant.asked_seats;
    std::vector<Person> staying;
    for (Person& person : own) {
        const auto request = std::ranges::find(unmet, person.controls, &SeatRequest::controls);
        if (request != unmet.end()) {
            unmet.erase(request);
            staying.push_back(std::move(person));
        }
    }
    own = std::move(staying);
    for (const SeatRequest& request : unmet) {
        add_person(participant, {participant.asked_name, request.controls, 0, request.team}, true,
                   around);
    }
}

/// Somebody who returns keeps their name, colour and team, where nobody has taken those.
void Membership::add_person(Participant& to, Person wanted, bool is_new,
                            const Surroundings& around) {
    const std::vector<Person> others = people();
    if (others.size() == max_seats) {
        return;
    }
    for (int number = 2; std::ranges::count(others, wanted.name, &Person::name) > 0; ++number) {
        wanted.name = numbered(to.asked_name, number);
    }
    if (is_new || std::ranges::count(others, wanted.colour, &Person::colour) > 0) {
        wanted.colour = free_colour(others, around);
    }
    if (wanted.team < 1 || wanted.team > around.teams) {
        std::vector<int> teams = around.bot_teams;
        std::ranges::transform(others, std::back_inserter(teams), &Person::team);
        wanted.team = around.teams == 0 ? 0 : match::smallest_team(teams, around.teams);
    }
    to.member.people.push_back(std::move(wanted));
}

/// If it can be, one that is neither on the board nor that of somebody who may come back.
int Membership::free_colour(const std::vector<Person>& others, const Surroundings& around) const {
    const auto has_it = [](const std::vector<Person>& some, int colour) {
        return std::ranges::count(some, colour, &Person::colour) > 0;
    };
    const auto drawbacks = [&](int colour) {
        const bool is_remembered = std::ranges::any_of(former_, [&](const Participant& each) {
            return each.member.has_a_seat() && has_it(each.member.people, colour);
        });
        return std::array{has_it(others, colour), around.colours_in_play.test(colour),
                          is_remembered};
    };
    int best = 0;
    for (int colour = 1; colour < max_seats; ++colour) {
        best = drawbacks(colour) < drawbacks(best) ? colour : best;
    }
    return best;
}

void Membership::deal_teams(int teams) {
    int dealt = 0;
    for (Participant& each : present_) {
        for (Person& person : each.member.people) {
            person.team = match::team_in_turn(dealt++, teams);
        }
    }
}

std::vector<Person*> Membership::former_players() {
    std::vector<Person*> players;
    for (Participant& each : former_) {
        for (Person& person : each.member.people) {
            if (person.seat) {
                players.push_back(&person);
            }
        }
    }
    return players;
}

void Membership::clear_seats() {
    const auto clear = [](Participant& participant) {
        participant.saw_match = false;
        for (Person& person : participant.member.people) {
            person.seat.reset();
        }
    };
    std::ranges::for_each(present_, clear);
    std::ranges::for_each(former_, clear);
}

std::vector<Person> Membership::people() const {
    std::vector<Person> all;
    for (const Participant& each : present_) {
        all.insert(all.end(), each.member.people.begin(), each.member.people.end());
    }
    return all;
}

}  // namespace snake::net
