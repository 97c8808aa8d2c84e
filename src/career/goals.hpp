#pragma once

#include <optional>
#include <vector>

#include "career/prizes.hpp"

namespace snake::career {

/// A prize, and how near it is: in foods for a square or the first star of a level that counts
/// them, in steps for its others, in points for a daily's medal, and in its own count for the rest.
struct NextGoal {
    Prize prize;
    int reached = 0;
    int needed = 1;

    /// Fewer are better, so `reached` comes down to `needed`.
    bool is_in_steps() const;

    /// From 0 to 1.
    float share() const;

    bool operator==(const NextGoal&) const = default;
};

/// The end of a round, as far as it bears on what to try next.
struct Occasion {
    Setup played;
    int foods = 0;
    levels::Day today;
    std::optional<MedalLimits> daily_limits;  ///< Of the round's day, if it was a daily.
    bool wardrobe_is_open = false;            ///< Then there is nothing in it to earn.
    std::vector<Prize> named_lately;  ///< Each time that one was named makes it less likely.
};

/// The one that is nearest and has most to do with the round. Nothing if all are reached.
std::optional<NextGoal> next_goal(const Career& career, const Occasion& occasion);

/// Where a star is most easily had: the first level with the fewest. Nothing if all have three.
std::optional<int> level_with_fewest_stars(const Career& career);

}  // namespace snake::career
