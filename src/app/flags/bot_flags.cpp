#include "app/flags/bot_flags.hpp"

#include <limits>

#include "app/flags/flag_values.hpp"

namespace snake::app {
namespace {

constexpr int max_games = 1'000'000;

int count_of_games(std::string_view text, std::uint64_t first_seed) {
    const int games = number("--games", text, 1, max_games);
    const std::uint64_t last_seed = first_seed + games - 1;
    if (last_seed < first_seed) {
        throw formats::InputError(
            fmt::format("--games: {} games from seed {} go past the last seed", games, first_seed));
    }
    return games;
}

}  // namespace

formats::BotKind bot_kind(std::string_view name) {
    const auto kind = formats::bot_names.parse(name);
    if (!kind) {
        refuse_name("--bot", name, formats::bot_names.words);
    }
    return *kind;
}

std::vector<formats::BotKind> bot_kinds(std::string_view list) {
    std::vector<formats::BotKind> kinds;
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        kinds.push_back(bot_kind(formats::trimmed(list.substr(start, end - start))));
        start = end + 1;
    }
    if (std::ssize(kinds) > max_seats) {
        throw formats::InputError(
            fmt::format("--bot: {} names, and there are {} seats", kinds.size(), max_seats));
    }
    return kinds;
}

BotGamesCommand bot_games_from(const BotFlags& flags, Setup setup) {
    setup.players.clear();
    for (const formats::BotKind kind : bot_kinds(flags.names.value())) {
        setup.players.emplace_back(formats::bot_names[kind]);
    }
    setup.seats = static_cast<int>(setup.players.size());
    if (setup.seats > 1) {
        setup.rules = match_from(flags.match, setup.rules);
    } else if (flags.match != MatchFlags{}) {
        throw formats::InputError("--match, --rounds and --seconds need two bots or more");
    }
    initial_state(setup);

    BotGamesCommand command{std::move(setup)};
    if (flags.games) {
        command.games = count_of_games(*flags.games, command.setup.seed);
    }
    if (flags.max_steps) {
        command.max_steps = number<std::int64_t>("--max-steps", *flags.max_steps, 1,
                                                 std::numeric_limits<std::int64_t>::max());
    }
    return command;
}

}  // namespace snake::app
