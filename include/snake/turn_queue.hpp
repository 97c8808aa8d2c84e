#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "snake/state.hpp"

namespace snake {

/// One player's presses, waiting for their steps.
class TurnQueue {
public:
    static constexpr std::size_t capacity = 3;

    /// Returns false if the press is dropped: the queue is full, or the press equals or reverses
    /// the last queued turn (`heading`, where none is queued).
    bool press(Direction direction, Direction heading);

    /// The same, but a snake that has been stopped may also go back.
    bool press(Direction direction, const Snake& snake);

    /// Call after each step: presses meant for the snake's other end, or its last life, are
    /// dropped.
    void follow(const Snake& snake) {
        size_ = snake.gait == Gait::flipped || snake.gait == Gait::waited ? 0 : size_;
    }

    /// The heading once every queued turn is made.
    Direction planned(Direction heading) const { return size_ == 0 ? heading : turns_[size_ - 1]; }

    std::optional<Direction> next() const;
    std::optional<Direction> take();

private:
    std::array<Direction, capacity> turns_{};
    std::size_t size_ = 0;
};

}  // namespace snake
