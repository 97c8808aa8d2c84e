#include "snake/round.hpp"

#include <utility>

namespace snake {

Round::Round(const Setup& setup) : state_(initial_state(setup)), recording_(setup) {}

Round::Round(Recording recording) : state_(replay(recording)), recording_(std::move(recording)) {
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
        return {};
    }
    Turns turns{.boost = boost && state_.snakes.size() == 1};
    for (std::size_t seat = 0; seat < state_.snakes.size(); ++seat) {
        if (state_.snakes[seat].alive) {
            turns.by_seat[seat] = queues_[seat].take();
        }
    }
    recording_.append(turns);
    const Events events = step(state_, turns);
    for (std::size_t seat = 0; seat < state_.snakes.size(); ++seat) {
        queues_[seat].follow(state_.snakes[seat]);
    }
    return events;
}

}  // namespace snake
