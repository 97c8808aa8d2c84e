#pragma once

#include <map>

#include "career/achievement.hpp"
#include "career/medal.hpp"
#include "career/time_trial.hpp"
#include "formats/replay/file.hpp"
#include "levels/challenges.hpp"

namespace snake::career {

/// Raise it whenever a replay would give another `Study`, as with a new achievement. The stored
/// rounds are then studied again.
inline constexpr int study_version = 1;

/// What only playing a round again can tell of it.
struct Study {
    Splits milestones;
    Splits trial;
    // The rest is empty for a round that the computer played.
    int medal_foods = 0;
    bool cleared = false;
    Medal daily_medal = Medal::none;
    Feats feats;

    bool operator==(const Study&) const = default;
};

/// Whether every seat is a computer snake's, or began as the autopilot's.
bool is_played_by_computer(const Setup& setup);

/// Whether a solo round was won by filling the board, rather than by its target alone.
bool is_cleared(const State& state);

/// Studies rounds, and works each day's medal scores out only once.
class RoundStudier {
public:
    Study study(const formats::Replay& replay);

private:
    const MedalLimits& limits_on(levels::Day day);

    std::map<levels::Day, MedalLimits> daily_limits_;
};

}  // namespace snake::career
