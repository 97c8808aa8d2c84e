#include "screens/trial/split_sheet.hpp"

#include <algorithm>

#include "screens/describe.hpp"

namespace snake::screens {
namespace {

void set_gap(ui::Split& line, Duration gap) {
    line.gap = describe_gap(gap);
    if (gap != Duration::zero()) {
        line.pace = gap < Duration::zero() ? ui::Split::Pace::ahead : ui::Split::Pace::behind;
    }
}

}  // namespace

SplitSheet::SplitSheet(const Setup& setup, const State& state, std::span<const Duration> meals,
                       const ui::Catalogue& text)
    : state_(state),
      text_(text),
      is_trial_(career::is_time_trial(setup)),
      timer_(is_trial_ ? career::SplitTimer::for_trial(setup)
                       : career::SplitTimer::for_milestones()) {
    if (setup.rules.goal == Goal::eat) {
        timer_.catch_up(state, meals);
    }
}

std::string SplitSheet::name_of(std::size_t split) const {
    const std::vector<int>& marks = timer_.marks();
    return target_name(split < marks.size() ? marks[split] : state_.rules.target, text_);
}

ui::Split SplitSheet::passed(std::size_t split, const career::TrialRecord& against) const {
    const Duration time = times()[split];
    const Duration segment = time - (split > 0 ? times()[split - 1] : Duration::zero());
    ui::Split line{.name = name_of(split),
                   .time = describe_precisely(time),
                   .is_best_segment = split < against.best_segments.size() &&
                                      segment < against.best_segments[split]};
    if (split < against.best_run.size()) {
        set_gap(line, time - against.best_run[split]);
    }
    return line;
}

std::vector<ui::Split> SplitSheet::lines(const career::TrialRecord& against, Duration clock) const {
    std::vector<ui::Split> all(is_trial_ ? timer_.marks().size() + 1 : times().size());
    for (std::size_t split = 0; split < all.size(); ++split) {
        if (split < times().size()) {
            all[split] = passed(split, against);
            continue;
        }
        const bool is_running = split == times().size() && !has_ended(state_.phase);
        ui::Split& line = all[split];
        line.name = name_of(split);
        line.stage = is_running ? ui::Split::Stage::running : ui::Split::Stage::to_come;
        if (split < against.best_run.size()) {
            line.time = describe_precisely(against.best_run[split]);
            if (is_running && clock > against.best_run[split]) {
                set_gap(line, clock - against.best_run[split]);
            }
        }
    }
    return all;
}

void SplitSheet::mark(StepFeedback& step, const career::TrialRecord& against) const {
    if (!happened(step.events, EventKind::ate) || has_ended(state_.phase) || times().empty() ||
        times().back() != state_.elapsed) {
        return;
    }
    const ui::Split line = passed(times().size() - 1, against);
    step.remark = line.gap.empty() ? text_.format("trial.passed", line.name, line.time) : line.gap;
    step.takes_split = true;
}

std::string SplitSheet::in_one_line() const {
    std::string words;
    for (std::size_t split = 0; split < std::min(times().size(), timer_.marks().size()); ++split) {
        words = dotted({words, text_.format("trial.passed", name_of(split),
                                            describe_briefly(times()[split]))});
    }
    return words;
}

}  // namespace snake::screens
