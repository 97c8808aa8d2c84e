#pragma once

#include <optional>
#include <string_view>

#include "snake/events.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// An event, some way through what a mode's view shows of it.
struct Effect {
    Event event;
    Direction heading = Direction::right;  ///< Of the event's snake, or else of the first.
    Edges edges = Edges::walls;
    Modes modes;
    int servings = 0;  ///< On the board, after the step.
    float share = 0;   ///< Of its time, from 0 to 1.
};

/// Bits that fly out from the centre of a cell, slow down and shrink away. Lengths are in cells.
struct Spray {
    gfx::Color color;
    int count = 8;
    float size = 0.22F;
    float reach = 1;
    std::optional<Direction> towards;  ///< A fan that way, not a ring.
    std::string_view picture;          ///< Drawn in the place of dots of `color`.
};

/// Draws nothing where motion is calm.
void draw_spray(Canvas& canvas, const Effect& effect, const Spray& spray,
                const BoardLayout& layout);

}  // namespace snake::ui
