#pragma once

/// What routes cost, in thousandths of a step, and how hard they are looked for. These decide how
/// soon the board is full, never whether the snake lives.
namespace snake::bots::pilot::tuning {

inline constexpr int step = 1000;
inline constexpr int next_step = 1500;  ///< Each step of the mean distance to the next food.
inline constexpr int body_contact = 400;
inline constexpr int edge_contact = 400;

inline constexpr int grace = 30;  ///< Free cells may be shut off for this many steps at no cost.
inline constexpr int enclosed_step = 250;      ///< Each step after those.
inline constexpr int enclosure = 200000;       ///< At most.
inline constexpr int enclosure_discount = 10;  ///< Divides it where the next food is weighed too.

inline constexpr int repairs = 10;
inline constexpr int detours = 130;
inline constexpr int longest_detour = 60;

/// Smaller boards need fewer detours, and larger ones cannot afford as many.
inline constexpr int full_effort_nodes = 900;
inline constexpr int most_work = 1440000;

}  // namespace snake::bots::pilot::tuning
