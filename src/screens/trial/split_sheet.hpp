#pragma once

#include <span>
#include <string>
#include <vector>

#include "career/time_trial.hpp"
#include "screens/board/step_source.hpp"

namespace snake::screens {

/// A solo round's splits at one moment, in words: a time trial's own, or else its milestones.
class SplitSheet {
public:
    /// `meals` are the times at which the round eats its foods, up to `state` at least.
    SplitSheet(const Setup& setup, const State& state, std::span<const Duration> meals,
               const ui::Catalogue& text);

    const career::Splits& times() const { return timer_.splits(); }

    /// A trial lists those to come too, and counts up as soon as `clock` is late for the next.
    std::vector<ui::Split> lines(const career::TrialRecord& against = {},
                                 Duration clock = {}) const;

    /// If `step` led to the state and took a split, gives it a remark and a chime.
    void mark(StepFeedback& step, const career::TrialRecord& against = {}) const;

    /// "5 in 8.100 · 10 in 15.900", without the finish.
    std::string in_one_line() const;

private:
    std::string name_of(std::size_t split) const;
    ui::Split passed(std::size_t split, const career::TrialRecord& against) const;

    const State& state_;
    const ui::Catalogue& text_;
    bool is_trial_;
    career::SplitTimer timer_;
};

}  // namespace snake::screens
