#pragma once

#include <optional>
#include <vector>

#include "ui/board/shadow.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/expression.hpp"
#include "ui/snake/seat_style.hpp"

// What the two styles of snake, tube and tiles, share.

namespace snake::ui {

/// A snake is drawn in two passes: its shadow, and then itself.
struct SnakePass {
    std::optional<Shadow> shadow;
    float body_opacity = 1;

    gfx::Rect placed(gfx::Rect rect) const {
        return shadow ? rect.moved(shadow->offset.x, shadow->offset.y) : rect;
    }

    gfx::Vec placed(gfx::Vec point) const { return shadow ? point + shadow->way() : point; }

    void draw(Canvas& canvas, const gfx::Sprite& sprite, gfx::Vec centre) const {
        canvas.sprite(shadow ? shadow->of(sprite) : sprite, placed(centre));
    }
};

/// One figure at one moment.
struct PosedSnake {
    Moment moment;
    Figure figure;
    Course course;
    BoardLayout layout;
    Pose pose;
    SeatStyle style;
    Expression expression;

    const Snake& snake() const { return figure.now; }
    const Snake& before() const { return figure.before; }

    /// Of the body inside the dashes, where it can be crossed. With layers it fills in as the head
    /// comes to the meal that will make it solid.
    float faint_opacity() const {
        return 0.2F + (moment.state.rules.modes.has(Mode::layers) ? 0.2F * pose.mouth : 0);
    }

    /// Calls `draw` with the offset of each copy of a point that could show on the board.
    template <typename Draw>
    void for_each_copy(gfx::Vec point, Draw draw) const {
        layout.for_each_copy(point, moment.state.rules.edges, 2 * layout.cell, draw);
    }
};

/// The side of a cell where a snake goes into a warp or a portal, or comes out of one.
struct TeleportEnd {
    Cell cell;
    Direction side = Direction::right;
    int distance = 0;      ///< Along the centre line.
    float share = 1;       ///< Grows from 0 as the head arrives, and shrinks as the tail leaves.
    float body_share = 1;  ///< Likewise, but at an exit it waits for the head to come out.
};

std::vector<TeleportEnd> teleport_ends(const PosedSnake& posed);

/// A hole at each end of a teleport that has no warp to go into.
void draw_holes(Canvas& canvas, const PosedSnake& posed);

/// If the snake came to a stretch by a teleport, the way from its exit to its entrance.
std::optional<gfx::Vec> teleport_offset(const PosedSnake& posed, std::size_t index);

/// A snake whose body is one picture bent along its line.
void draw_tube_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass);

/// A snake with a square picture for each segment.
void draw_tile_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass);

}  // namespace snake::ui
