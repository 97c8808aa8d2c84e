#include "snake/turn_queue.hpp"

#include <algorithm>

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

}  // namespace snake
