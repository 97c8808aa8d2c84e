#include "net/lobby.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "formats/text.hpp"
#include "match/round_kinds.hpp"
#include "match/teams.hpp"

namespace snake::net {
namespace {

void seat_entrants(Setup& setup, const std::vector<Entrant>& entrants) {
    std::vector<formats::Player> players;
    std::vector<int> colours;
    std::vector<int> teams;
    HeadStart& start = setup.head_start;
    start.wins.clear();
    start.scores.clear();
    bool are_usual_colours = true;
    for (const Entrant& each : entrants) {
        are_usual_colours = are_usual_colours && each.colour == std::ssize(players);
        players.push_back(each.player);
        colours.push_back(each.colour.value());
        if (each.team != 0) {
            teams.push_back(each.team);
        }
        if (start.bout > 1) {
            start.wins.push_back(each.wins);
            start.scores.push_back(each.score);
        }
    }
    formats::seat_players(setup, players);
    setup.colours = are_usual_colours ? std::vector<int>() : std::move(colours);
    setup.teams = std::move(teams);
}

/// The earlier of two with one colour keeps it. Those of `others` are the last to be given.
void give_colours(std::vector<Entrant>& entrants, const std::vector<Person>& others = {}) {
    std::array<int, max_seats> colours{};
    std::iota(colours.begin(), colours.end(), 0);
    std::stable_partition(colours.begin(), colours.end(), [&others](int colour) {
        return std::ranges::count(others, colour, &Person::colour) == 0;
    });
    const auto is_free = [&entrants](int colour) {
        return std::ranges::count(entrants, std::optional(colour), &Entrant::colour) == 0;
    };
    for (auto each = entrants.begin(); each != entrants.end(); ++each) {
        if (std::ranges::count(entrants.begin(), each, each->colour, &Entrant::colour) > 0) {
            each->colour.reset();
        }
        if (!each->colour) {
            each->colour = *std::ranges::find_if(colours, is_free);
        }
    }
}

}  // namespace

bool Member::has_a_seat() const {
    return std::ranges::any_of(people,
                               [](const Person& person) { return person.seat.has_value(); });
}

std::vector<Person> Lobby::people() const {
    std::vector<Person> all;
    for (const Member& member : members) {
        all.insert(all.end(), member.people.begin(), member.people.end());
    }
    return all;
}

std::string tidy_name(std::string_view text) {
    const std::string line = formats::valid_line(text);
    const std::string start = formats::first_characters(formats::trimmed(line), max_name);
    return std::string(formats::trimmed(start));
}

MatchSettings validated(MatchSettings settings) {
    settings.setup.seats = 2;
    settings.setup.players.clear();
    settings.bots.resize(std::min<std::size_t>(settings.bots.size(), max_seats));
    settings.bot_teams.resize(std::min(settings.bot_teams.size(), settings.bots.size()));
    settings.teams = match::team_count(settings.setup.rules.versus, settings.teams);
    initial_state(settings.setup);
    return settings;
}

std::vector<Entrant> entrants_for(const MatchSettings& settings, const std::vector<Person>& people,
                                  const std::vector<Person>& everyone) {
    std::vector<Entrant> entrants;
    entrants.reserve(people.size() + settings.bots.size());
    for (const Person& person : people) {
        entrants.push_back({formats::NamedPlayer{person.name}, person.colour, person.team});
    }
    for (std::size_t bot = 0; bot < settings.bots.size(); ++bot) {
        entrants.push_back({.player = settings.bots[bot],
                            .team = bot < settings.bot_teams.size() ? settings.bot_teams[bot] : 0});
    }
    entrants.resize(
        std::min<std::size_t>(entrants.size(), match::most_seats(settings.setup.rules.versus)));
    give_colours(entrants, everyone);
    std::vector<int> teams(entrants.size());
    std::ranges::transform(entrants, teams.begin(), &Entrant::team);
    teams = match::dealt_into_teams(std::move(teams), settings.teams);
    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        entrants[seat].team = teams.empty() ? 0 : teams[seat];
    }
    return entrants;
}

std::optional<Setup> line_up(Setup setup, std::vector<Entrant> entrants, bool fixed_food) {
    const int own_food = setup.rules.food;
    entrants.resize(std::min<std::size_t>(entrants.size(), max_seats));
    give_colours(entrants);
    for (; entrants.size() >= 2; entrants.pop_back()) {
        seat_entrants(setup, entrants);
        setup.rules.food = fixed_food ? own_food : match::food_for(setup.seats, own_food);
        if (match::can_be_played(setup)) {
            return setup;
        }
        if (!std::holds_alternative<formats::BotKind>(entrants.back().player)) {
            break;
        }
    }
    return std::nullopt;
}

bool takes_latecomers(const Rules& rules) {
    // A sprint's one clock runs through all of its bouts.
    return rules.versus == Versus::last_alive && !rules.modes.has(Mode::sprint);
}

}  // namespace snake::net
