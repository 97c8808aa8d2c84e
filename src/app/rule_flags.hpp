#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "snake/rules.hpp"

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

    bool operator==(const RuleFlags&) const = default;
};

// Both throw `formats::InputError`, naming the flag.
Rules rules_from(const RuleFlags& flags);
std::optional<std::uint64_t> seed_from(const RuleFlags& flags);

}  // namespace snake::app
