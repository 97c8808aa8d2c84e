#include "snake/recording.hpp"

#include <algorithm>

namespace snake {

void Recording::append(const Turns& turns) {
    if (turns != Turns{}) {
        entries_.push_back({steps_, turns});
    }
    ++steps_;
}

Recording Recording::first(std::int64_t steps) const {
    Recording shorter(setup_);
    shorter.steps_ = std::clamp<std::int64_t>(steps, 0, steps_);
    shorter.entries_.assign(entries_.begin(),
                            std::ranges::lower_bound(entries_, steps, {}, &Entry::step));
    return shorter;
}

Turns Recording::turns_at(std::int64_t step) const {
    const auto entry = std::ranges::lower_bound(entries_, step, {}, &Entry::step);
    return entry != entries_.end() && entry->step == step ? entry->turns : Turns{};
}

State replay(const Recording& recording) {
    State state = initial_state(recording.setup());
    state.phase = Phase::playing;
    while (state.phase == Phase::playing && state.steps < recording.steps()) {
        take_step(state, recording.turns_at(state.steps));
    }
    return state;
}

}  // namespace snake
