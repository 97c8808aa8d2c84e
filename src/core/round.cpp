#include "snake/round.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake {

bool TurnQueue::press(Direction direction, Direction heading) {
    if (size_ == capacity || !is_turn(planned(heading), direction)) {
        return false;
    }
    turns_[size_++] = direction;
    return true;
}

bool TurnQueue::press(Direction direction, const Snake& snake) {
    const bool backs_out = size_ == 0 && snake.can_turn(direction);
    return press(direction, backs_out ? clockwise(direction) : snake.heading);
}

std::optional<Direction> TurnQueue::next() const {
    return size_ == 0 ? std::nullopt : std::optional(turns_.front());
}

std::optional<Direction> TurnQueue::take() {
    const auto turn = next();
    if (turn) {
        std::shift_left(turns_.begin(), turns_.end(), 1);
        --size_;
    }
    return turn;
}

Round::Round(const Setup& setup) : state_(initial_state(setup)), recording_(setup) {}

Round::Round(Recording recording) : state_(replay(recording)), recording_(std::move(recording)) {
    pause();
}

Round::Round(Recording recording, State last)
    : state_(std::move(last)), recording_(std::move(recording)) {
    pause();
}

void Round::play() {
    if (!has_ended(state_.phase)) {
        state_.phase = Phase::playing;
    }
}

void Round::pause() {
    if (state_.phase == Phase::playing) {
        state_.phase = Phase::paused;
    }
}

bool Round::press(int seat, Direction direction) {
    const Snake& snake = state_.snakes.at(seat);
    if (state_.phase == Phase::ready) {
        play();
    }
    return state_.phase == Phase::playing && snake.alive && queues_[seat].press(direction, snake);
}

Events Round::advance(bool boost) {
    if (state_.phase != Phase::playing) {
        events_.clear();
        return {};
    }
    Turns turns{.boost = boost && state_.snakes.size() == 1};
    for (std::size_t seat = 0; seat < state_.snakes.size(); ++seat) {
        if (state_.snakes[seat].alive) {
            turns.by_seat[seat] = queues_[seat].take();
        }
    }
    recording_.append(turns);
    events_ = take_step(state_, turns);
    for (std::size_t seat = 0; seat < state_.snakes.size(); ++seat) {
        queues_[seat].follow(state_.snakes[seat]);
    }
    return as_flags(events_);
}

bool Round::finish() {
    if (state_.phase == Phase::ready || !can_finish(state_)) {
        return false;
    }
    play();
    constexpr Turns turns{.finish = true};
    recording_.append(turns);
    events_ = take_step(state_, turns);
    queues_ = {};
    return true;
}

}  // namespace snake
