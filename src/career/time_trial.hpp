#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "match/time.hpp"
#include "snake/state.hpp"

// Races against the clock, and the split times that every solo round has.

namespace snake::career {

/// The numbers of foods that every solo round marks.
inline constexpr std::array milestones{25, 50, 100};

/// As a target, it is reached by clearing the board.
inline constexpr int all_foods = max_food;

/// A solo round with a target that is no level.
bool is_time_trial(const Setup& setup);

/// A target that the board cannot hold becomes `all_foods`, which is the same race.
int target_within(const Rules& rules, int target);

/// The numbers of foods at which a trial takes its splits before the finish: five at most.
std::vector<int> checkpoints(const Rules& rules);

/// The round's time at each mark that it has passed.
using Splits = std::vector<Duration>;

class SplitTimer {
public:
    static SplitTimer for_milestones();

    /// At its checkpoints and its finish; at nothing, if the round is no time trial.
    static SplitTimer for_trial(const Setup& setup);

    /// After each step. Returns whether it took a split.
    bool note(const State& state);

    /// In place of every `note` up to `state`, for one who knows when each food was eaten.
    void catch_up(const State& state, std::span<const Duration> meals);

    const std::vector<int>& marks() const { return marks_; }
    const Splits& splits() const { return splits_; }

private:
    SplitTimer(std::vector<int> marks, bool times_the_finish)
        : marks_(std::move(marks)), times_the_finish_(times_the_finish) {}

    std::vector<int> marks_;
    bool times_the_finish_;
    Splits splits_;
};

/// All the runs of one time trial.
struct TrialRecord {
    std::int64_t attempts = 0;
    Splits best_run;  ///< Empty until a run has finished.
    /// The quickest way from each split to the next, in any run, finished or not.
    std::vector<Duration> best_segments;

    /// Returns whether it is the new best run. Of equal runs, the earlier stays.
    bool add(const Splits& run, bool finished);

    /// Whether a finished run would be the new best.
    bool is_beaten_by(const Splits& run) const;

    /// Nothing until a run has finished.
    std::optional<Duration> sum_of_best() const;

    bool operator==(const TrialRecord&) const = default;
};

}  // namespace snake::career
