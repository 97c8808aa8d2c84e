#include "ui/board/route_view.hpp"

namespace snake::ui {

void draw_plan(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
               std::span<const Cell> plan) {
    constexpr std::size_t most_dots = 400;  // Nobody can follow more.
    const int side = std::max(layout.pixels(0.22F), std::min(layout.cell, 2));
    const gfx::Color color = canvas.theme().ink().with_alpha(130);
    for (const Cell cell : plan.first(std::min(plan.size(), most_dots))) {
        if (moment.state.grid[cell] == Tile::free) {
            canvas.box(gfx::Rect::around(layout.rect_of(cell).centre(), {side, side}), color,
                       canvas.theme().radius(side));
        }
    }
}

}  // namespace snake::ui
