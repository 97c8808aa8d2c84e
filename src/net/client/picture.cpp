#include "net/client/picture.hpp"

#include <algorithm>
#include <utility>

#include "net/client/guess.hpp"
#include "net/protocol/limits.hpp"
#include "snake/contest.hpp"

namespace snake::net {
namespace {

/// The events that are never guessed.
void add_verdicts(Events& sum, const Events& more) {
    sum.died |= more.died;
    sum.took_bout |= more.took_bout;
    sum.won = sum.won || more.won;
}

void add_events(Events& sum, const Events& more) {
    add_verdicts(sum, more);
    sum.ate |= more.ate;
    sum.gained |= more.gained;
    sum.poisoned |= more.poisoned;
    sum.bumped |= more.bumped;
}

}  // namespace

Picture::Picture(const Truth& truth, std::optional<int> seat)
    : seat_(seat),
      previous_(truth.previous()),
      state_(truth.state()),
      furthest_shown_(state_.steps) {}

Sight Picture::sight(const Setup& setup, Duration time) const {
    const float share = share_of(time - state_.elapsed, step_duration(state_, false));
    return {setup,
            previous_,
            state_,
            state_.steps == previous_.steps ? 1 : std::clamp(share, 0.F, 1.F),
            seat_,
            queue().next(),
            state_.phase == Phase::ready ? std::clamp<Duration>(-time, {}, bout_countdown)
                                         : Duration{}};
}

void Picture::update(const Truth& truth, Duration time, News& news) {
    if (seat_) {
        run_ahead(truth, time, news);
    } else {
        run_behind(truth, time, news);
    }
    if (state_.phase == Phase::ready && time >= Duration{}) {
        state_.phase = Phase::playing;
    }
}

void Picture::return_to(const Truth& truth) {
    previous_ = truth.previous();
    state_ = truth.state();
    unshown_ = unconfirmed_;
    furthest_shown_ = std::max(furthest_shown_, state_.steps);
}

void Picture::run_ahead(const Truth& truth, Duration time, News& news) {
    constexpr std::chrono::seconds longest_guess{1};
    for (const News::Step& each : news.confirmed) {
        (each.state.steps > furthest_shown_ ? add_events : add_verdicts)(news.shown, each.events);
    }
    if (std::exchange(in_doubt_, false) || !news.confirmed.empty()) {
        return_to(truth);
    }
    while (is_due(time) && state_.steps - truth.state().steps < max_steps_ahead &&
           state_.elapsed - truth.state().elapsed <= longest_guess) {
        Schedule rest = unshown_;
        auto next = guess_step(state_, *seat_, rest.take(state_, *seat_));
        if (!next) {
            break;
        }
        unshown_ = std::move(rest);
        show(std::move(*next), news);
    }
}

void Picture::run_behind(const Truth& truth, Duration time, News& news) {
    if (std::exchange(in_doubt_, false) || truth.state().steps - state_.steps > max_steps_ahead) {
        return_to(truth);
    }
    while (state_.steps < truth.state().steps && (is_due(time) || has_ended(truth.state().phase))) {
        show(step_after(state_, truth.recording().turns_at(state_.steps)), news);
        if (has_ended(state_.phase)) {
            break;
        }
    }
}

void Picture::show(News::Step next, News& news) {
    previous_ = std::exchange(state_, std::move(next.state));
    if (state_.steps > furthest_shown_) {
        furthest_shown_ = state_.steps;
        add_events(news.shown, next.events);
    }
}

bool Picture::is_due(Duration time) const {
    return !has_ended(state_.phase) && state_.elapsed + step_duration(state_, false) <= time;
}

TurnQueue Picture::queue() const {
    TurnQueue waiting;
    for (const StampedTurn& turn : unshown_.turns()) {
        waiting.press(turn.direction, state_.snakes.at(seat_.value()));
    }
    return waiting;
}

bool Picture::press(Direction direction) {
    const bool resting = is_between_bouts(state_);
    if (!seat_ || resting || has_ended(state_.phase) || !state_.snakes[*seat_].alive ||
        !queue().press(direction, state_.snakes[*seat_])) {
        return false;
    }
    const StampedTurn turn{std::max(state_.steps, unconfirmed_.next_stamp()), direction,
                           !unshown_.turns().empty()};
    return unconfirmed_.add(turn) && unshown_.add(turn);
}

Direction Picture::planned_heading() const {
    return queue().planned(state_.snakes.at(seat_.value_or(0)).heading);
}

void Picture::forget_turns() {
    unconfirmed_ = {};
    unshown_ = {};
}

}  // namespace snake::net
