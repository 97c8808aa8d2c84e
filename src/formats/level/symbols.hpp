#pragma once

#include <array>
#include <string_view>

#include "snake/level.hpp"

// What the map of a `.snakelevel` is drawn with.

namespace snake::formats::symbols {

inline constexpr std::string_view signature = "snakelevel";

inline constexpr std::string_view empty = ".";
inline constexpr std::string_view wall = "#";
inline constexpr std::string_view random_warp = "?";
inline constexpr std::string_view listed_warp = "*";  ///< Its exit is on a `warp` line.

inline constexpr std::string_view starts = "^>v<";  ///< In the order of `Direction`.
inline constexpr std::string_view warp_entries = "ABCDEFGHIJKLMNOPQRSTUWXYZ";
inline constexpr std::string_view warp_exits = "abcdefghijklmnopqrstuwxyz";

struct PlacedSymbol {
    std::string_view text;
    Placed::Kind kind{};
    int number = 0;
    Direction direction = Direction::up;

    constexpr Placed on(Cell cell) const { return {kind, cell, number, direction}; }
};

/// Anything else that is placed is on a `piece` line.
inline constexpr auto placed = [] {
    using enum Placed::Kind;
    using enum Direction;
    // clang-format off
    return std::to_array<PlacedSymbol>({
        {"@", food}, {"1", food, 1}, {"2", food, 2}, {"3", food, 3}, {"4", food, 4},
        {"5", food, 5}, {"6", food, 6}, {"7", food, 7}, {"8", food, 8}, {"9", food, 9},
        {"(", key, 1}, {")", door, 1}, {"[", key, 2}, {"]", door, 2}, {"{", key, 3}, {"}", door, 3},
        {"%", crate}, {"+", goal}, {"~", bridge}, {"!", mine}, {"&", hunter},
        {"$", exit}, {"_", room},
        {"↑", arrow, 0, up}, {"→", arrow, 0, right}, {"↓", arrow, 0, down}, {"←", arrow, 0, left}});
    // clang-format on
}();

}  // namespace snake::formats::symbols
