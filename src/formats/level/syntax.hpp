#pragma once

#include <string_view>

// The words and symbols of a `.snakelevel`, which its reader and its writer share.

namespace snake::formats::level_syntax {

inline constexpr std::string_view signature = "snakelevel";
inline constexpr int version = 1;

inline constexpr char empty = '.';
inline constexpr char wall = '#';
inline constexpr char random_warp = '?';
inline constexpr char listed_warp = '*';  ///< Its exit is on a `warp` line.

inline constexpr std::string_view starts = "^>v<";  ///< In the order of `Direction`.
inline constexpr std::string_view warp_entries = "ABCDEFGHIJKLMNOPQRSTUWXYZ";
inline constexpr std::string_view warp_exits = "abcdefghijklmnopqrstuwxyz";

}  // namespace snake::formats::level_syntax
