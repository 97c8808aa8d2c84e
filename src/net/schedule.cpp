#include "net/schedule.hpp"

#include <algorithm>

#include "net/protocol/limits.hpp"

namespace snake::net {

bool Schedule::add(const StampedTurn& turn) {
    if (turn.step < next_stamp() || turns_.size() == max_pending_turns) {
        return false;
    }
    turns_.push_back(turn);
    return true;
}

std::optional<Direction> Schedule::take(const State& state, int seat) {
    const Snake& snake = state.snakes.at(seat);
    // As in `TurnQueue::follow`: these were meant for the snake's other end, or its last life.
    const bool starts_afresh = snake.gait == Gait::flipped || snake.gait == Gait::waited;
    while (starts_afresh && !turns_.empty() && turns_.front().queued) {
        forget_before(turns_.front().step + 1);
    }
    if (turns_.empty() || turns_.front().step > state.steps) {
        return std::nullopt;
    }
    const StampedTurn turn = turns_.front();
    forget_before(turn.step + 1);
    return snake.alive && snake.can_turn(turn.direction) ? std::optional(turn.direction)
                                                         : std::nullopt;
}

void Schedule::forget_before(std::int64_t stamp) {
    spent_ = std::max(spent_, stamp);
    std::erase_if(turns_, [stamp](const StampedTurn& turn) { return turn.step < stamp; });
}

}  // namespace snake::net
