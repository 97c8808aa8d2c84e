#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "formats/names.hpp"

namespace snake::career {

enum class Medal : std::uint8_t { none, bronze, silver, gold, crown };
inline constexpr formats::Names<Medal, 5> medal_names{
    {"none", "bronze", "silver", "gold", "crown"}};

/// Those that a number earns. A crown is for clearing the board.
inline constexpr std::array metals{Medal::bronze, Medal::silver, Medal::gold};

/// The least that earns each of the `metals`.
struct MedalLimits {
    std::array<int, metals.size()> least{};

    int of(Medal metal) const { return least.at(static_cast<std::size_t>(metal) - 1); }

    Medal medal_for(int result) const {
        return static_cast<Medal>(std::ranges::upper_bound(least, result) - least.begin());
    }

    bool operator==(const MedalLimits&) const = default;
};

/// The best of some rounds, and the best of those among them that had no assistance.
template <typename Result>
struct Best {
    Result result{};
    Result unassisted{};

    void add(Result another, bool assisted) {
        result = std::max(result, another);
        unassisted = assisted ? unassisted : std::max(unassisted, another);
    }

    bool needed_assistance() const { return unassisted < result; }

    bool operator==(const Best&) const = default;
};

using Award = Best<Medal>;

}  // namespace snake::career
