#pragma once

#include <cstdint>
#include <optional>

#include "snake/rules.hpp"

namespace snake::screens {

struct RoundChoice {
    Rules rules;
    std::optional<std::uint64_t> seed;  ///< Without one, each round gets its own.
};

}  // namespace snake::screens
