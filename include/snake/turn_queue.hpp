#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "snake/geometry.hpp"

namespace snake {

/// One player's presses, waiting for their steps.
class TurnQueue {
public:
    static constexpr std::size_t capacity = 3;

    /// Returns false if the press is dropped: the queue is full, or the press equals or reverses
    /// the last queued turn (`heading`, where none is queued).
    bool press(Direction direction, Direction heading);

    /// The heading once every queued turn is made.
    Direction planned(Direction heading) const { return size_ == 0 ? heading : turns_[size_ - 1]; }

    std::optional<Direction> next() const;
    std::optional<Direction> take();

private:
    std::array<Direction, capacity> turns_{};
    std::size_t size_ = 0;
};

}  // namespace snake
