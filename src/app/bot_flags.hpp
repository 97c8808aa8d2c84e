#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/match_flags.hpp"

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

/// `flags.names` must be set. Throws `formats::InputError` or `SetupError`.
BotGamesCommand bot_games_from(const BotFlags& flags, Setup setup);

}  // namespace snake::app
