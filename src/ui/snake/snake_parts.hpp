#pragma once

#include <optional>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/snake/livery.hpp"
#include "ui/snake/pose.hpp"

// What the two styles of snake share.

namespace snake::ui {

constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

/// The snake itself, or its shadow.
struct Coat {
    int drop = 0;
    std::optional<gfx::Color> tint;
    float solidity = 1;  ///< The opacity of all but the head.
};

/// One snake at one moment.
struct Figure {
    Moment moment;
    std::size_t seat = 0;
    BoardLayout layout;
    Pose pose;
    Livery livery;
    bool dazed = false;

    const Snake& snake() const { return moment.state.snakes[seat]; }
    const Snake& before() const { return moment.previous.snakes[seat]; }

    /// The snake's segments, and then those that it is leaving.
    std::size_t segments() const { return snake().body.size() + pose.vacated; }
    const Segment& segment(std::size_t index) const {
        return index < snake().body.size()
                   ? snake().body[index]
                   : before().body[before().body.size() + index - segments()];
    }

    /// Calls `draw` with the offset of each copy of a point that could show on the board.
    template <typename Draw>
    void for_each_copy(gfx::Vec point, Draw draw) const {
        layout.for_each_copy(point, moment.state.rules.edges, 2 * layout.cell, draw);
    }
};

/// The side of a cell where a snake goes into a warp or a portal, or comes out of one.
struct Opening {
    Cell cell;
    Direction side = Direction::right;
    int distance = 0;      ///< Along the centre line.
    float share = 1;       ///< Grows from 0 as the head arrives, and shrinks as the tail leaves.
    float body_share = 1;  ///< Likewise, but at an exit it waits for the head to come out.
};

std::vector<Opening> openings_of(const Figure& figure);

/// A hole at each opening that has no warp to go into.
void draw_holes(Canvas& canvas, const Figure& figure);

/// If a segment is in the middle of a leap, the way from where it comes out to where it goes in.
std::optional<gfx::Vec> leap_of(const Figure& figure, std::size_t index);

/// The head with its face, `offset` from where the pose has it.
void draw_head(Canvas& canvas, const Figure& figure, gfx::Vec offset, Coat coat);

/// The flash and the stars of a crash.
void draw_daze(Canvas& canvas, const Figure& figure);

/// A snake whose body is one picture bent along its line.
void draw_tube_snake(Canvas& canvas, const Figure& figure, Coat coat);

/// A snake with a square picture for each segment.
void draw_tile_snake(Canvas& canvas, const Figure& figure, Coat coat);

/// One or the other, as the skin has it.
void draw_snake(Canvas& canvas, const Figure& figure, Coat coat);

}  // namespace snake::ui
