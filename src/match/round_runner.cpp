#include "match/round_runner.hpp"

#include <algorithm>
#include <utility>

namespace snake::match {

bool StepClock::tick(Time now, Duration step) {
    played_ = played_ * step.count() / step_.count();
    step_ = step;
    const Duration remaining = step_ - played_;
    if (unplayed(now) < remaining) {
        played_ += unplayed(now);
        last_ = now;
        return false;
    }
    last_ += remaining;
    played_ = {};
    return true;
}

RoundRunner::RoundRunner(Round round, Observer observer, bool assisted,
                         const bots::ProgramBots& programs)
    : round_(std::move(round)),
      previous_(round_.state()),
      observer_(std::move(observer)),
      bots_(round_.recording().setup(), programs),
      assisted_(assisted) {}

void RoundRunner::play(Time now) {
    if (state().phase == Phase::ready || state().phase == Phase::paused) {
        round_.play();
        clock_.resume(now);
        observer_(*this, {});
    }
}

void RoundRunner::pause() {
    if (state().phase == Phase::playing) {
        round_.pause();
        observer_(*this, {});
    }
}

void RoundRunner::finish() {
    State before = state();
    if (round_.finish()) {
        previous_ = std::move(before);
        progress_ = 1;
        observer_(*this, round_.events());
    }
}

Duration RoundRunner::position() const {
    const float share = state().steps == 0 ? 0 : progress_;
    return state().elapsed +
           std::chrono::duration_cast<Duration>(step_duration(state(), boosting()) * share);
}

bool RoundRunner::moving() const {
    if (state().phase == Phase::playing) {
        return !assists_.step_by_step || progress_ < 1;
    }
    return (has_ended(state().phase) || paused_on_an_event()) && progress_ < 1;
}

bool RoundRunner::paused_on_an_event() const {
    return state().phase == Phase::paused && !round_.events().empty();
}

bool RoundRunner::steer(int seat, Direction direction, Time now) {
    if (state().phase == Phase::ready) {
        play(now);
    }
    if (state().phase != Phase::playing) {
        return false;
    }
    if (in_grace_ || assists_.step_by_step) {
        round_.forget_turns(seat);  // This press is for the very next step.
    }
    const bool turned = round_.press(seat, direction);
    if (assists_.step_by_step && direction == round_.planned_heading(seat)) {
        clock_ = {};
        clock_.resume(now);
        advance();
    }
    return turned;
}

void RoundRunner::set_autopilot(bool on) {
    bots_.assign(0, on ? std::optional(formats::BotKind::autopilot) : std::nullopt);
}

void RoundRunner::update(Time now, Duration busy) {
    const bool runs_by_clock = !assists_.step_by_step;
    const Duration gap = clock_.unplayed(now);
    if (runs_by_clock && gap - busy > longest_gap) {
        pause();
    } else if (runs_by_clock && gap > longest_gap && state().phase == Phase::playing) {
        // One step at most, so that the snake does not run on unseen.
        clock_.resume(now - std::min(gap, step_time()));
    }
    // A machine that cannot keep the pace drops it, rather than fall ever further behind.
    constexpr int most_cells_in_an_update = 400'000;
    const int most_steps = std::max(64, most_cells_in_an_update / state().grid.size().area());
    for (int steps = 0; runs_by_clock && state().phase == Phase::playing && step_is_due(now);) {
        advance();
        // A program must have most of each step to think in, even after a slow frame.
        const bool would_rush = bots_.has_programs() && clock_.unplayed(now) > step_time() / 2;
        if (++steps == most_steps || would_rush) {
            clock_.resume(now);
        }
    }
    bots_.show(state());

    if (has_ended(state().phase) || (state().phase == Phase::playing && !runs_by_clock)) {
        const float glide = share_of(clock_.unplayed(now), step_duration(state(), false));
        progress_ = std::clamp(glide, progress_, 1.F);
    } else if (paused_on_an_event()) {
        constexpr Duration longest_glide = std::chrono::milliseconds(100);
        const float glide = share_of(clock_.unplayed(now), std::min(step_time(), longest_glide));
        progress_ = std::clamp(clock_.progress() + glide, progress_, 1.F);
    } else if (state().phase == Phase::playing && state().steps > previous_.steps) {
        progress_ = in_grace_ ? 1 : std::max(clock_.progress(), progress_);
    }
}

Duration RoundRunner::step_time() const {
    return std::max(step_duration(state(), boost_) / pace_, Duration(1));
}

bool RoundRunner::step_is_due(Time now) {
    if (!in_grace_ && !clock_.tick(now, step_time())) {
        return false;
    }
    const bool was_in_grace = in_grace_;
    in_grace_ = assists_.crash_grace && clock_.unplayed(now) < grace && next_step_is_fatal();
    if (was_in_grace && !in_grace_) {
        clock_.resume(now);
    }
    return !in_grace_;
}

bool RoundRunner::next_step_is_fatal() const {
    State next = state();
    return happened(take_step(next, {{round_.next_turn(0)}}), EventKind::died, 0);
}

void RoundRunner::advance() {
    previous_ = state();
    assisted_ =
        assisted_ || assists_.step_by_step || assists_.crash_grace || bots_.at(0) != nullptr;
    const Turns computed = bots_.turns(state());
    for (int seat = 0; seat < std::ssize(state().snakes); ++seat) {
        if (bots_.at(seat) != nullptr) {
            round_.forget_turns(seat);
        }
        if (const auto turn = computed.by_seat[seat]) {
            round_.press(seat, *turn);
        }
    }
    round_.advance(boosting());
    progress_ = 0;
    in_grace_ = false;
    observer_(*this, round_.events());
}

}  // namespace snake::match
