#pragma once

#include <array>
#include <cstdint>

#include "formats/names.hpp"

/// The one list of achievements. The database and `snake progress` have their names.
#define SNAKE_EACH_ACHIEVEMENT(ONE)                                                      \
    ONE(needle)                                                                          \
    ONE(over_the_edge) ONE(tail_chaser) ONE(four_corners) ONE(centurion) ONE(full_house) \
        ONE(quick_25) ONE(three_hard) ONE(week_streak) ONE(daily_gold)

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
