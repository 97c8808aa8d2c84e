#pragma once

#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// The part of the board that the editor shows.
class Camera {
public:
    /// Call before each frame.
    void frame(BoardSize board, gfx::Rect area, const ui::Canvas& canvas);

    const ui::BoardLayout& layout() const { return layout_; }
    gfx::Rect area() const { return area_; }
    bool zoomed() const { return layout_.cell > whole_.cell; }

    /// It may be off the board.
    Cell cell_at(gfx::Point point) const;

    /// Doubles or halves the cells, leaving `fixed` where it is. Returns false at the limit.
    bool zoom(int direction, Cell fixed);
    void show_all();

    /// Scrolls until the cell and its neighbours are in view.
    void reveal(Cell cell);

private:
    void clamp_to_area();

    BoardSize board_{1, 1};
    gfx::Rect area_;
    ui::BoardLayout whole_;
    ui::BoardLayout layout_;
    int largest_cell_ = 1;
};

}  // namespace snake::screens
