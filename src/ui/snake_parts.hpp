#pragma once

#include <optional>

#include "ui/canvas.hpp"
#include "ui/pose.hpp"

// What the two styles of snake share.

namespace snake::ui {

constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

/// The snake itself, or its shadow.
struct Coat {
    int drop = 0;
    std::optional<gfx::Color> tint;
};

/// One snake at one moment.
struct Figure {
    Moment moment;
    std::size_t seat = 0;
    BoardLayout layout;
    Pose pose;

    const Snake& snake() const { return moment.state.snakes[seat]; }

    /// Calls `draw` with the offset of each copy of a point that could show on the board.
    template <typename Draw>
    void for_each_copy(gfx::Vec point, Draw draw) const {
        const gfx::Rect reach = layout.rect.grown(2 * layout.cell);
        const int copies = moment.state.rules.edges == Edges::wrap ? 1 : 0;
        for (int row = -copies; row <= copies; ++row) {
            for (int column = -copies; column <= copies; ++column) {
                const auto offset =
                    gfx::Vec::of(column * layout.rect.width, row * layout.rect.height);
                if (reach.contains((point + offset).rounded())) {
                    draw(offset);
                }
            }
        }
    }
};

/// The head with its face, `offset` from where the pose has it.
void draw_head(Canvas& canvas, const Figure& figure, gfx::Vec offset, Coat coat);

/// The flash and the stars of a crash.
void draw_daze(Canvas& canvas, const Figure& figure);

/// A snake whose body is one picture bent along its line.
void draw_tube_snake(Canvas& canvas, const Figure& figure, Coat coat);

/// A snake with a square picture for each segment.
void draw_tile_snake(Canvas& canvas, const Figure& figure, Coat coat);

}  // namespace snake::ui
