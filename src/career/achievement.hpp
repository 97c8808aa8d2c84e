#pragma once

#include <array>
#include <cstdint>

#include "formats/names.hpp"

/// The one list of achievements, in families of eight. The database and `snake progress` have
/// their names.
// clang-format off
#define SNAKE_EACH_ACHIEVEMENT(ONE)                                      \
    ONE(u_turn) ONE(over_the_edge) ONE(needle) ONE(four_corners)         \
    ONE(zigzag) ONE(tail_chaser) ONE(right_hand) ONE(beeline)            \
    ONE(appetite) ONE(close_shave) ONE(stretch) ONE(tunnel)              \
    ONE(blender) ONE(half_full) ONE(centurion) ONE(full_house)           \
    ONE(afterburner) ONE(early_bird) ONE(finisher) ONE(snack_attack)     \
    ONE(top_speed) ONE(sprinter) ONE(quick_25) ONE(quick_100)            \
    ONE(knots) ONE(twin) ONE(cocktail) ONE(mongoose)                     \
    ONE(demolition) ONE(good_as_new) ONE(long_jump) ONE(porter)          \
    ONE(first_win) ONE(roadblock) ONE(three_hard) ONE(stargazer)         \
    ONE(journey) ONE(all_rounder) ONE(daily_gold) ONE(week_streak)
// clang-format on

namespace snake::career {

#define SNAKE_ENUMERATOR(name) name,
enum class Achievement : std::uint8_t { SNAKE_EACH_ACHIEVEMENT(SNAKE_ENUMERATOR) };
#undef SNAKE_ENUMERATOR

#define SNAKE_VALUE(name) Achievement::name,
inline constexpr std::array all_achievements{SNAKE_EACH_ACHIEVEMENT(SNAKE_VALUE)};
#undef SNAKE_VALUE

#define SNAKE_SPELLING(name) #name,
inline constexpr formats::Names<Achievement, all_achievements.size()> achievement_names{
    {SNAKE_EACH_ACHIEVEMENT(SNAKE_SPELLING)}};
#undef SNAKE_SPELLING

/// A value for each achievement.
template <typename Value>
struct ByAchievement {
    std::array<Value, all_achievements.size()> values{};

    Value& operator[](Achievement which) { return values[static_cast<std::size_t>(which)]; }
    const Value& operator[](Achievement which) const {
        return values[static_cast<std::size_t>(which)];
    }

    bool operator==(const ByAchievement&) const = default;
};

/// How far one round went towards each.
using Feats = ByAchievement<int>;

}  // namespace snake::career
