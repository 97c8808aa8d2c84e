#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "career/career.hpp"

namespace snake::career {

/// `all_achievements` lists them family by family, the easier ones first.
inline constexpr std::size_t achievements_in_a_family = 8;

/// Which rounds count towards an achievement. None does whose rules are far from the menus' own,
/// such as a tiny board or a crawling snake.
enum class Terms : std::uint8_t {
    any_round,
    open_field,   ///< Alone, with no maze and without zen.
    race_course,  ///< Such a field, medium or larger, with one food and no mode but its own.
    time_trial,
    any_match,
    full_match,  ///< To two bouts or more, or of a minute or more.
    // No single round earns the rest.
    campaign,
    medals,
    daily,
};

Terms terms_of(Achievement achievement);
int goal_of(Achievement achievement);

/// How far the player has come towards an achievement.
struct Headway {
    Best<int> best;
    int goal = 1;

    bool is_earned() const { return best.result >= goal; }
    bool needed_assistance() const { return is_earned() && best.unassisted < goal; }
};

Headway headway(const Career& career, Achievement achievement);
std::vector<Achievement> earned_achievements(const Career& career);

/// A round in which to try for it, if one round can earn it. It plays on any seed.
std::optional<Setup> round_for(Achievement achievement);

}  // namespace snake::career
