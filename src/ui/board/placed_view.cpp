#include "ui/board/placed_view.hpp"

namespace snake::ui {

void draw_placed(Canvas& canvas, const Placed& placed, gfx::Rect place) {
    canvas.picture(placed.is_mark() ? "goal" : "apple", place);
}

}  // namespace snake::ui
