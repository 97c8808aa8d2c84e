#include "net/server/game_session.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "match/round_kinds.hpp"
#include "match/teams.hpp"
#include "snake/contest.hpp"

namespace snake::net {
namespace {

bool is_connected(const Participant& who) {
    return who.member.connected;
}

bool is_ready(const Participant& who) {
    return who.member.ready;
}

bool is_idle(const Participant& who) {
    return is_connected(who) && !is_ready(who);
}

/// Someone who has dropped out of one match has their seat kept in the next too.
bool gets_a_seat(const Participant& who) {
    return is_connected(who) ? is_ready(who) : who.member.has_a_seat();
}

bool waits_for_a_seat(const Participant& who) {
    return is_connected(who) && !who.member.has_a_seat() && (who.member.came_late || is_ready(who));
}

bool plays_the_next_bout(const Participant& who) {
    return who.member.has_a_seat() || waits_for_a_seat(who);
}

/// Late enough for the bout's result to have been seen, and before any client predicts the next.
bool is_about_to_begin_a_bout(const State& state) {
    constexpr std::chrono::milliseconds notice{400};
    return state.contest->stage == Contest::Stage::aftermath &&
           state.contest->stage_ends - state.elapsed <= notice + step_duration(state, false);
}

int colour_of_seat(const Setup& setup, int seat) {
    return setup.colours.empty() ? seat : setup.colours[seat];
}

/// Whoever has a seat in `match`, with what they have won in it.
Entrant carried_over(const ServerMatch& match, int seat) {
    const Setup& setup = match.recording().setup();
    const Snake& snake = match.state().snakes[seat];
    return {formats::players_of(setup)[seat], colour_of_seat(setup, seat),
            team_of(match.state(), seat).value_or(0), snake.wins, snake.score};
}

/// A latecomer goes to the smallest team, and shares its wins.
void join_a_team(Entrant& latecomer, const std::vector<Entrant>& entrants, int team_count) {
    std::vector<int> teams(entrants.size());
    std::ranges::transform(entrants, teams.begin(), &Entrant::team);
    const int team = match::smallest_team(teams, team_count);
    const auto ally = std::ranges::find(entrants, team, &Entrant::team);
    latecomer.wins = ally == entrants.end() ? 0 : ally->wins;
    latecomer.team = team;
}

std::vector<Entrant> entrants_of_next_bout(const ServerMatch& match,
                                           const std::vector<Person*>& people) {
    const Setup& setup = match.recording().setup();
    std::vector<Entrant> entrants;
    entrants.reserve(people.size() + setup.seats);
    for (const Person* person : people) {
        entrants.push_back(person->seat
                               ? carried_over(match, *person->seat)
                               : Entrant{formats::NamedPlayer{person->name}, person->colour});
    }
    for (int seat = 0; seat < setup.seats; ++seat) {
        if (Entrant bot = carried_over(match, seat);
            std::holds_alternative<formats::BotKind>(bot.player)) {
            entrants.push_back(std::move(bot));
        }
    }
    entrants.resize(std::min<std::size_t>(entrants.size(), max_seats));
    for (Entrant& each : entrants) {
        if (each.team == 0 && !setup.teams.empty()) {
            join_a_team(each, entrants, std::ranges::max(setup.teams));
        }
    }
    return entrants;
}

}  // namespace

GameSession::GameSession(const ServerOptions& options)
    : proposal_{0, validated(options.settings)},
      fixed_food_(options.fixed_food),
      players_needed_(std::clamp(options.players_needed, 1, max_seats)),
      observer_(options.on_step ? options.on_step : [](const State&, bool) {}) {}

Roster GameSession::roster() const {
    Roster roster{{}, players_needed_, match_number()};
    for (const Participant& each : members_.present()) {
        roster.members.push_back(each.member);
    }
    if (match_) {
        roster.stand_in_points = match_->stand_in_points();
    }
    return roster;
}

bool GameSession::is_deserted() const {
    return match_ && !is_playing() && std::ranges::none_of(members_.present(), is_connected);
}

const Participant& GameSession::participant(MemberId member) const {
    const std::vector<Participant>& all = members_.present();
    const auto is_it = [member](const Participant& each) { return each.member.id == member; };
    return all.at(std::ranges::find_if(all, is_it) - all.begin());
}

Membership::Surroundings GameSession::surroundings() const {
    Membership::Surroundings around{proposal_.settings.teams, proposal_.settings.bot_teams,
                                    is_playing()};
    for (int seat = 0; is_playing() && seat < match_->recording().setup().seats; ++seat) {
        around.colours_in_play.set(colour_of_seat(match_->recording().setup(), seat));
    }
    return around;
}

std::optional<MemberId> GameSession::admit(const Join& join, std::optional<TokenId> token) {
    if (!token && !is_playing() && members_.present().empty()) {
        tally_ = {};  // Another evening.
    }
    Participant* admitted = members_.admit(join, token, surroundings());
    if (admitted == nullptr) {
        return std::nullopt;
    }
    admitted->member.came_late =
        admitted->member.came_late || (is_playing() && !admitted->saw_match);
    admitted->saw_match = (admitted->saw_match && !join.is_relaunch) || is_playing();
    set_connected(*admitted, true);
    return admitted->member.id;
}

void GameSession::set_connected(Participant& who, bool connected) {
    who.member.connected = connected;
    who.member.ready = who.member.ready && connected;
    for (const Person& each : who.member.people) {
        if (each.seat) {
            match_->set_present(*each.seat, connected);
        }
    }
}

void GameSession::mark_away(MemberId member, Time now) {
    if (Participant* found = members_.find(member)) {
        found->away_since = now;
        set_connected(*found, false);
    }
}

void GameSession::leave(MemberId member) {
    mark_away(member, {});
    members_.retire(member);
}

void GameSession::remove(MemberId member) {
    mark_away(member, {});
    members_.remove(member);
}

void GameSession::set_ready(MemberId member, const Ready& ready) {
    Participant* found = members_.find(member);
    if (found != nullptr && ready.after_match == match_number() &&
        ready.revision == proposal_.revision) {
        found->member.ready = ready.ready;
    }
}

void GameSession::set_ping(MemberId member, Duration ping) {
    if (Participant* found = members_.find(member)) {
        found->member.ping_ms = static_cast<int>(std::chrono::round<Millis>(ping).count());
    }
}

void GameSession::change_seats(MemberId member, const ChangeSeats& change) {
    if (Participant* found = members_.find(member)) {
        found->asked_seats = change.seats;
    }
}

void GameSession::choose_team(MemberId member, const ChooseTeam& choice) {
    Participant* found = members_.find(member);
    if (found != nullptr && choice.person < std::ssize(found->member.people) &&
        choice.team <= proposal_.settings.teams) {
        found->member.people[choice.person].team = choice.team;
    }
}

void GameSession::set_settings(MatchSettings settings) {
    settings = validated(std::move(settings));
    if (settings == proposal_.settings) {
        return;
    }
    if (settings.teams != proposal_.settings.teams) {
        members_.deal_teams(settings.teams);
    }
    proposal_ = {proposal_.revision + 1, std::move(settings)};
    make_unready();
}

void GameSession::call_off_match() {
    if (is_playing()) {
        match_->call_off();
    }
}

void GameSession::make_unready() {
    waits_for_the_idle_ = true;
    for (Participant& each : members_.present()) {
        each.member.ready = false;
    }
}

std::vector<Person*> GameSession::people_who(bool (*qualifies)(const Participant&)) {
    std::vector<Person*> people;
    for (Participant& each : members_.present()) {
        for (Person& person : each.member.people) {
            if (qualifies(each)) {
                people.push_back(&person);
            }
        }
    }
    return people;
}

void GameSession::update(Time now) {
    const auto is_overdue = [now](const Participant& each) {
        return !is_connected(each) && now - each.away_since > time_to_return;
    };
    const std::vector<Participant>& present = members_.present();
    if (const auto overdue = std::ranges::find_if(present, is_overdue); overdue != present.end()) {
        members_.retire(overdue->member.id);
    }
    members_.meet_requests(surroundings());
    if (is_playing()) {
        update_match(now);
    } else {
        update_lobby(now);
    }
}

void GameSession::update_match(Time now) {
    const Setup& setup = match_->recording().setup();
    // Computer snakes can keep co-op going for hours.
    if (match::is_co_op(setup.rules) && members_.present().empty()) {
        match_->call_off();
    }
    match_->update(now, observer_);
    if (!is_playing()) {
        tally_.add(setup, match_->state(), match_->stand_in_points());
    } else if (takes_latecomers(setup.rules) && is_about_to_begin_a_bout(match_->state()) &&
               !match_->is_called_off() &&
               std::ranges::any_of(members_.present(), waits_for_a_seat)) {
        seat_latecomers(now);
    }
}

void GameSession::update_lobby(Time now) {
    const std::vector<Participant>& present = members_.present();
    const auto ready = std::ssize(people_who(is_ready));
    waits_for_the_idle_ = waits_for_the_idle_ || ready == 0;
    if (players_needed_ == 1 || ready < players_needed_) {
        enough_ready_since_.reset();
    } else if (!enough_ready_since_) {
        enough_ready_since_ = now;
    }
    const bool has_waited_enough =
        !waits_for_the_idle_ ||
        (enough_ready_since_ && now - *enough_ready_since_ >= time_to_get_ready);
    const auto people = std::ssize(people_who(gets_a_seat));
    if (people >= players_needed_ && people + std::ssize(proposal_.settings.bots) > 1 &&
        ready > 0 && (has_waited_enough || std::ranges::none_of(present, is_idle)) &&
        (!match_ || now - match_->last_step_at() >= intermission)) {
        start(now);
    }
}

void GameSession::start(Time now) {
    const MatchSettings& settings = proposal_.settings;
    const std::vector<Person*> people = people_who(gets_a_seat);
    std::vector<Person> copies(people.size());
    std::ranges::transform(people, copies.begin(), [](const Person* person) { return *person; });
    Setup base = settings.setup;
    base.seed = settings.fixed_seed ? base.seed : random_seed();
    // A fixed seed must give the round that the same flags give in `simulate`.
    if (const auto setup =
            line_up(std::move(base), entrants_for(settings, copies, members_.people()),
                    fixed_food_ || settings.fixed_seed)) {
        begin_match(*setup, people, {}, now);
    }
    enough_ready_since_.reset();
    make_unready();
}

/// The match goes on as another, which starts where this one stands.
void GameSession::seat_latecomers(Time now) {
    const Contest& contest = *match_->state().contest;
    std::vector<Person*> people = people_who(plays_the_next_bout);
    std::ranges::copy(members_.former_players(), std::back_inserter(people));
    people.resize(std::min<std::size_t>(people.size(), max_seats));
    Setup base = match_->recording().setup();
    base.seed += contest.bout;
    base.head_start = {contest.bout + 1, contest.draws};
    const auto setup = line_up(std::move(base), entrants_of_next_bout(*match_, people),
                               fixed_food_ || proposal_.settings.fixed_seed);
    if (!setup) {
        return;
    }
    match::StandInPoints stand_in_points{};
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        const auto earlier = people[seat]->seat;
        stand_in_points[seat] = earlier ? match_->stand_in_points()[*earlier] : 0;
    }
    begin_match(*setup, people, stand_in_points, now);
    make_unready();
}

/// The first of `people` take the first seats.
void GameSession::begin_match(const Setup& setup, const std::vector<Person*>& people,
                              const match::StandInPoints& stand_in_points, Time now) {
    match_ = std::make_shared<ServerMatch>(match_number() + 1, setup, stand_in_points, now);
    members_.clear_seats();
    for (int seat = 0; seat < std::min<int>(setup.seats, static_cast<int>(people.size())); ++seat) {
        match_->set_present(seat, false);
        people[seat]->seat = seat;
        people[seat]->team = setup.teams.empty() ? 0 : setup.teams[seat];
    }
    for (Participant& each : members_.present()) {
        each.saw_match = each.member.has_a_seat() || is_connected(each);
        each.member.came_late = false;
        set_connected(each, is_connected(each));
    }
    observer_(match_->state(), true);
}

}  // namespace snake::net
