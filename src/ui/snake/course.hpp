#pragma once

#include <cstddef>
#include <vector>

#include "ui/snake/figure.hpp"

namespace snake::ui {

/// A cell that a body runs through.
struct Stretch {
    Cell cell;
    Direction entered = Direction::right;
    int swerve = 0;      ///< 1 if a gate moved it a lane clockwise as it came in, -1 the other way.
    float solidity = 1;  ///< 0 where a head may cross it. Between, it is changing layers.
};

/// The cells that a figure covers at one moment, head first: its own, those that its tail is
/// leaving, and the bridges that lie between any two.
class Course {
public:
    /// `progress` is how much of the step from `previous` to `state` has gone by.
    Course(const State& previous, const State& state, const Figure& figure, float progress);

    std::size_t size() const { return size_; }

    Stretch operator[](std::size_t index) const {
        return is_plain() ? Stretch{segment(index).cell, segment(index).entered}
                          : stretches_[index];
    }

    /// If so, it has no gap, no lane shift and no leap.
    bool is_plain() const { return stretches_.empty(); }

    /// Whether the figure took part in the step, if only to stand still.
    bool has_stepped() const { return has_stepped_; }

    /// How far the head is from the first cell, up to a whole one.
    float lag() const { return lag_; }

    /// Whether the head is on its way over bridges.
    bool is_leaping() const { return is_leaping_; }

    /// How many of its last cells the tail is leaving.
    int vacated() const { return vacated_; }

    /// Whether the snake came to this stretch from the next by a warp or a portal.
    bool is_teleport(const Grid& grid, std::size_t index) const;

private:
    /// The figure's segments, and then those that it is leaving.
    const Segment& segment(std::size_t index) const {
        const auto& old_body = before_->body;
        return index < now_->body.size() ? now_->body[index]
                                         : old_body[old_body.size() + index - segments_];
    }

    void trace(const State& state, Figure::Role role, float progress);
    float solidity_of(std::size_t index, Cell square, const State& state, float progress) const;

    const Snake* before_;
    const Snake* now_;
    bool has_stepped_;
    bool is_moving_;
    bool is_leaping_ = false;
    int vacated_;
    float lag_;
    std::size_t segments_;
    std::size_t size_;
    std::vector<Stretch> stretches_;  ///< Empty where the segments say it all.
};

}  // namespace snake::ui
