#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/flags/match_flags.hpp"
#include "bots/bot.hpp"

namespace snake::app {

/// The flags that have `simulate` played by bots, as they were typed.
struct BotFlags {
    std::optional<std::string> names;
    std::optional<std::string> games;
    std::optional<std::string> max_steps;
    MatchFlags match;

    bool operator==(const BotFlags&) const = default;
};

struct BotGamesCommand {
    Setup setup;               ///< Its players are the bots.
    std::optional<int> games;  ///< Without it one game is played, and its states are printed.
    std::optional<std::int64_t> max_steps;
};

// The value of `--bot`: one name, or several with commas between. Both throw `formats::InputError`.
formats::BotKind bot_kind(std::string_view name);
std::vector<formats::BotKind> bot_kinds(std::string_view list);

/// `flags.names` must be set. Throws `formats::InputError` or `SetupError`.
BotGamesCommand bot_games_from(const BotFlags& flags, Setup setup);

}  // namespace snake::app
