#pragma once

#include <variant>
#include <vector>

#include "career/unlocks.hpp"

namespace snake::career {

struct SquareMedal {
    Square square;
    Medal medal = Medal::bronze;

    bool operator==(const SquareMedal&) const = default;
};

struct DailyMedal {
    levels::Day day;
    Medal medal = Medal::bronze;

    bool operator==(const DailyMedal&) const = default;
};

/// Playing a day's round at all.
struct DailyRound {
    levels::Day day;
    int streak = 0;  ///< That it would add to.

    bool operator==(const DailyRound&) const = default;
};

struct LevelStar {
    int level = 1;
    int star = 1;  ///< Of its three.

    bool operator==(const LevelStar&) const = default;
};

struct PuzzleSolved {
    int puzzle = 1;

    bool operator==(const PuzzleSolved&) const = default;
};

/// Anything that can be earned.
using Prize = std::variant<SquareMedal, DailyMedal, DailyRound, LevelStar, PuzzleSolved,
                           Achievement, Garment>;

struct Gain {
    Prize prize;
    bool assisted = false;

    bool operator==(const Gain&) const = default;
};

/// The medals, achievements and garments that are new in `after`. One that needed assistance is new
/// again when it is earned without.
std::vector<Gain> gains_between(const Career& before, const Career& after);

}  // namespace snake::career
