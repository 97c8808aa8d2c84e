#pragma once

#include "gfx/geometry.hpp"
#include "snake/geometry.hpp"

namespace snake::ui {

/// On the tiny cells of a huge board, a pattern would only be noise.
inline constexpr int least_patterned_cell = 8;

/// Where a board lies on the screen. Cells are whole pixels, so that they are all alike.
struct BoardLayout {
    gfx::Rect rect;
    int cell = 1;
    int border = 0;  ///< The room around `rect` for drawing the edges.

    /// The largest board that fits `area` with its border, centred.
    static BoardLayout fit(BoardSize size, gfx::Rect area, int border) {
        const gfx::Rect room = area.grown(-border);
        const int cell = std::max(std::min(room.width / size.width, room.height / size.height), 1);
        return {gfx::Rect::around(area.centre(), {size.width * cell, size.height * cell}), cell,
                border};
    }

    gfx::Rect rect_of(Cell where) const {
        return {rect.x + where.x * cell, rect.y + where.y * cell, cell, cell};
    }

    gfx::Vec centre_of(Cell where) const {
        const gfx::Rect square = rect_of(where);
        return gfx::Vec::of(2 * square.x + cell, 2 * square.y + cell) * 0.5F;
    }

    /// Where a point is after a half turn of the board about its centre.
    gfx::Vec half_turned(gfx::Vec point) const {
        return gfx::Vec::of(rect.x + rect.right(), rect.y + rect.bottom()) - point;
    }

    float length(float cells) const { return cells * static_cast<float>(cell); }
    int pixels(float cells) const { return gfx::to_pixel(length(cells)); }

    /// A square of about this many cells that centres exactly on a cell. `least` pixels keep a
    /// thing findable on a huge board.
    gfx::Size square(float cells, int least = 1) const {
        const int side = std::max(cell + 2 * pixels((cells - 1) / 2), least);
        return {side, side};
    }

    /// Calls `draw` with the offset of each copy of a point that is within `reach` of the board.
    template <typename Draw>
    void for_each_copy(gfx::Vec point, Edges edges, int reach, Draw draw) const {
        const int copies = edges == Edges::wrap ? 1 : 0;
        for (int row = -copies; row <= copies; ++row) {
            for (int column = -copies; column <= copies; ++column) {
                const auto offset = gfx::Vec::of(column * rect.width, row * rect.height);
                if (rect.grown(reach).contains((point + offset).rounded())) {
                    draw(offset);
                }
            }
        }
    }
};

/// Clockwise from rightwards.
constexpr int degrees_of(Direction direction) {
    return (static_cast<int>(direction) + 3) % 4 * 90;
}

constexpr gfx::Vec vector_of(Direction direction) {
    const Cell offset = shifted({}, direction);
    return gfx::Vec::of(offset.x, offset.y);
}

/// 1 if going from one direction to the other is a clockwise turn, -1 if anticlockwise, else 0.
constexpr int turn_sign(Direction from, Direction to) {
    return static_cast<int>(clockwise(from) == to) - static_cast<int>(anticlockwise(from) == to);
}

}  // namespace snake::ui
