#include "ui/snake/seat_snake.hpp"

#include "ui/snake/snake_parts.hpp"

namespace snake::ui {

void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area) {
    constexpr int fewest_cells = 3;
    constexpr int most_cells = 5;
    const Theme& theme = canvas.theme();
    const bool tiled = theme.body == BodyStyle::tiles;
    const int cell =
        std::max(std::min(area.height * 3 / 4, area.width * 2 / (2 * fewest_cells + 1)), 1);
    const int cells = std::clamp((area.width - cell / 2) / cell, fewest_cells, most_cells);
    // A skin's snake is made to be seen on its board, and may be the very colour of its panels.
    const gfx::Rect ground = gfx::Rect::around(
        area.centre(),
        {std::min(cells * cell + cell * 3 / 4, area.width), std::min(cell * 3 / 2, area.height)});
    canvas.box(ground, theme.board, theme.radius(ground.height / 3));

    // A tail tile has no pattern, so it is left off a piece that is short of room.
    const int hidden = tiled && cells == fewest_cells ? 1 : 0;
    State state;
    state.rules.edges = Edges::walls;
    Snake& snake = state.snakes.emplace_back();
    for (int x = cells - 1; x >= -hidden; --x) {
        snake.body.push_back({{x, 0}});
    }
    const BoardLayout layout{gfx::Rect::around(area.centre(), {cells * cell, cell}), cell};
    const Moment moment{state, state};
    const Canvas::Layer clipped(canvas,
                                {layout.rect.x, area.y, area.right() - layout.rect.x, area.height});
    draw_snake(canvas,
               {moment, 0, layout, pose_of(moment, 0, layout), livery_of(seat, theme, cell)}, {});
}

}  // namespace snake::ui
