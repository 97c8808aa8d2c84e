#include "match/match.hpp"

#include <algorithm>
#include <utility>

namespace snake::match {

Match::Match(Round round, Observer observer)
    : round_(std::move(round)), previous_(round_.state()), observer_(std::move(observer)) {}

void Match::play(Time now) {
    if (state().phase == Phase::ready || state().phase == Phase::paused) {
        round_.play();
        clock_.resume(now);
        observer_(*this, {});
    }
}

void Match::pause() {
    if (state().phase == Phase::playing) {
        round_.pause();
        observer_(*this, {});
    }
}

bool Match::steer(int seat, Direction direction, Time now) {
    if (state().phase == Phase::ready) {
        play(now);
    }
    return round_.press(seat, direction);
}

void Match::update(Time now) {
    if (clock_.unplayed(now) > longest_gap) {
        pause();
    }
    while (state().phase == Phase::playing && clock_.tick(now, step_duration(state(), boost_))) {
        previous_ = state();
        const Events events = round_.advance(boost_);
        progress_ = 0;
        observer_(*this, events);
    }
    if (state().phase == Phase::playing && state().steps > previous_.steps) {
        progress_ = clock_.progress();
    } else if (has_ended(state().phase)) {
        progress_ = std::min(share_of(clock_.unplayed(now), step_duration(state(), false)), 1.F);
    }
}

}  // namespace snake::match
