#pragma once

#include <optional>
#include <string>

#include "snake/rules.hpp"

namespace snake::app {

/// The flags that say how several snakes decide a match, as they were typed.
struct MatchFlags {
    std::optional<std::string> match;
    std::optional<std::string> rounds;
    std::optional<std::string> seconds;

    bool operator==(const MatchFlags&) const = default;
};

/// The same rules as a match, which by default is one bout. Throws `formats::InputError`.
Rules match_from(const MatchFlags& flags, Rules rules);

}  // namespace snake::app
