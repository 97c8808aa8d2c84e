#include "net/lobby.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "match/food.hpp"
#include "match/playable.hpp"

namespace snake::net {

std::string tidy_name(std::string_view text) {
    const std::string line = formats::one_line(formats::replace_invalid_utf8(text));
    const std::string start = formats::first_characters(formats::trimmed(line), max_name);
    return std::string(formats::trimmed(start));
}

MatchSettings validated(MatchSettings settings) {
    settings.setup.seats = 2;
    settings.setup.players.clear();
    settings.bots.resize(std::min<std::size_t>(settings.bots.size(), max_seats));
    initial_state(settings.setup);
    return settings;
}

std::optional<Setup> line_up(const MatchSettings& settings, const std::vector<std::string>& names,
                             std::uint64_t seed, bool fixed_food) {
    Setup setup = settings.setup;
    setup.seed = settings.fixed_seed ? setup.seed : seed;
    std::vector<formats::Player> players;
    players.reserve(names.size() + settings.bots.size());
    for (const std::string& name : names) {
        players.emplace_back(formats::NamedPlayer{name});
    }
    players.insert(players.end(), settings.bots.begin(), settings.bots.end());
    for (; players.size() >= std::max<std::size_t>(names.size(), 2); players.pop_back()) {
        formats::seat_players(setup, players);
        // A fixed seed must give the round that the same flags give in `simulate`.
        if (!fixed_food && !settings.fixed_seed) {
            setup.rules.food = food_for(setup.seats, settings.setup.rules.food);
        }
        if (match::can_be_played(setup)) {
            return setup;
        }
    }
    return std::nullopt;
}

}  // namespace snake::net
