#pragma once

#include <optional>
#include <vector>

#include "career/career.hpp"

namespace snake::career {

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
