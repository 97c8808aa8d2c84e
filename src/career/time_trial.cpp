#include "career/time_trial.hpp"

#include <algorithm>
#include <numeric>

namespace snake::career {

bool is_time_trial(const Setup& setup) {
    return setup.rules.target > 0 && setup.rules.goal == Goal::eat && setup.seats == 1 &&
           setup.level_name.empty() && setup.challenge.empty();
}

int target_within(const Rules& rules, int target) {
    return target < rules.board.area() - rules.length ? target : all_foods;
}

std::vector<int> checkpoints(const Rules& rules) {
    constexpr int most_segments = 6;
    constexpr std::array strides{5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10'000, 25'000};
    const int finish = std::min(rules.target, rules.board.area() - rules.length);
    const int stride = *std::ranges::find_if(
        strides, [finish](int each) { return each * most_segments >= finish; });
    std::vector<int> marks;
    // A last segment of a food or two would say nothing.
    for (int foods = stride; foods + stride / 5 <= finish; foods += stride) {
        marks.push_back(foods);
    }
    return marks;
}

SplitTimer SplitTimer::for_milestones() {
    return {{milestones.begin(), milestones.end()}, false};
}

SplitTimer SplitTimer::for_trial(const Setup& setup) {
    const bool is_trial = is_time_trial(setup);
    return {is_trial ? checkpoints(setup.rules) : std::vector<int>(), is_trial};
}

bool SplitTimer::note(const State& state) {
    const std::size_t before = splits_.size();
    while (splits_.size() < marks_.size() && state.foods_eaten >= marks_[splits_.size()]) {
        splits_.push_back(state.elapsed);
    }
    if (times_the_finish_ && state.phase == Phase::won) {
        // In some modes the board is full before the last checkpoint.
        splits_.resize(marks_.size() + 1, state.elapsed);
    }
    return splits_.size() > before;
}

void SplitTimer::catch_up(const State& state, std::span<const Duration> meals) {
    const auto eaten = std::min<std::ptrdiff_t>(state.foods_eaten, std::ssize(meals));
    while (splits_.size() < marks_.size() && marks_[splits_.size()] <= eaten) {
        splits_.push_back(meals[marks_[splits_.size()] - 1]);
    }
    note(state);
}

bool TrialRecord::is_beaten_by(const Splits& run) const {
    return !run.empty() && (best_run.empty() || run.back() < best_run.back());
}

bool TrialRecord::add(const Splits& run, bool finished) {
    ++attempts;
    std::vector<Duration> segments(run.size());
    std::adjacent_difference(run.begin(), run.end(), segments.begin());
    best_segments.resize(std::max(best_segments.size(), run.size()), Duration::max());
    std::ranges::transform(segments, best_segments, best_segments.begin(), std::ranges::min);

    const bool is_best = finished && is_beaten_by(run);
    if (is_best) {
        best_run = run;
    }
    return is_best;
}

std::optional<Duration> TrialRecord::sum_of_best() const {
    if (best_run.empty()) {
        return std::nullopt;
    }
    return std::reduce(best_segments.begin(), best_segments.end());
}

}  // namespace snake::career
