#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "net/protocol.hpp"

namespace snake::net {

/// One seat's turns that are yet to be made, each stamped with its step. The server and the
/// client's prediction both take from one, so they agree.
class TurnSchedule {
public:
    const std::vector<StampedTurn>& turns() const { return turns_; }

    /// No turn with an earlier stamp can be added.
    std::int64_t next_stamp() const { return turns_.empty() ? consumed_ : turns_.back().step + 1; }

    /// Every turn with an earlier stamp has been made or dropped.
    std::int64_t consumed() const { return consumed_; }

    /// Returns false for a repeat, or if too many are waiting.
    bool add(const StampedTurn& turn) {
        if (turn.step < next_stamp() || turns_.size() == max_pending_turns) {
            return false;
        }
        turns_.push_back(turn);
        return true;
    }

    /// The turn for the step from `state`. A late one is made now.
    std::optional<Direction> take(const State& state, int seat) {
        const Snake& snake = state.snakes.at(seat);
        // As in `TurnQueue::follow`: these were meant for the snake's other end, or its last life.
        const bool starts_afresh = snake.gait == Gait::flipped || snake.gait == Gait::waited;
        while (starts_afresh && !turns_.empty() && turns_.front().queued) {
            drop_before(turns_.front().step + 1);
        }
        if (turns_.empty() || turns_.front().step > state.steps) {
            return std::nullopt;
        }
        const StampedTurn turn = turns_.front();
        drop_before(turn.step + 1);
        return snake.alive && snake.can_turn(turn.direction) ? std::optional(turn.direction)
                                                             : std::nullopt;
    }

    void drop_before(std::int64_t stamp) {
        consumed_ = std::max(consumed_, stamp);
        std::erase_if(turns_, [stamp](const StampedTurn& turn) { return turn.step < stamp; });
    }

private:
    std::vector<StampedTurn> turns_;
    std::int64_t consumed_ = 0;
};

}  // namespace snake::net
