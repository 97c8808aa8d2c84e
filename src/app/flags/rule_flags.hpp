#pragma once

#include <optional>
#include <string>

#include "screens/round_choice.hpp"

namespace snake::app {

/// The flags that choose a round, as they were typed.
struct RuleFlags {
    std::optional<std::string> preset;
    std::optional<std::string> board;
    std::optional<std::string> edges;
    std::optional<std::string> length;
    std::optional<std::string> food;
    std::optional<std::string> speed;
    std::optional<std::string> step_ms;
    std::optional<std::string> seed;
    std::optional<std::string> level;
    std::optional<std::string> modes;
    bool autopilot = false;

    bool operator==(const RuleFlags&) const = default;
};

/// Its seed is 1 unless a flag or the level sets one. Throws `formats::InputError`.
screens::RoundChoice round_from(const RuleFlags& flags);

}  // namespace snake::app
