#include "ui/board/board_view.hpp"

#include <algorithm>
#include <vector>

#include "snake/queries.hpp"
#include "ui/board/edges_view.hpp"
#include "ui/board/ending_view.hpp"
#include "ui/board/food_view.hpp"
#include "ui/board/goal_marks.hpp"
#include "ui/board/scenery.hpp"
#include "ui/board/walls_view.hpp"
#include "ui/board/warps_view.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {

void draw_lit_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                    const std::optional<Moment>& ghost) {
    draw_edges(canvas, moment.state.rules.edges, layout);
    draw_ground(canvas, layout);
    draw_edge_shadow(canvas, moment.state.rules.edges, layout);
    draw_closing(canvas, moment.state, layout);
    draw_goal_marks(canvas, moment, layout);
    for_each_view(modes_in_play(moment.state),
                  [&](const ModeView& view) { view.draw_marks(canvas, moment, layout); });

    std::vector<SnakeView> snakes;
    // The living pass over the dead.
    for (const bool alive : {false, true}) {
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (moment.state.snakes[seat].alive == alive) {
                snakes.emplace_back(moment, seat, layout).draw_shadow(canvas);
            }
        }
    }
    // A shadow has the colour of darker ground, so it must not fall on a wall or a warp.
    draw_walls(canvas, moment, layout);
    draw_warps(canvas, moment.state.grid, layout);
    if (ghost) {
        draw_ghost(canvas, *ghost, layout);
    }
    draw_food(canvas, moment, layout);
    for_each_view(modes_in_play(moment.state),
                  [&](const ModeView& view) { view.draw_figures(canvas, moment, layout); });
    for (const SnakeView& snake : snakes) {
        snake.draw(canvas);
    }
    draw_goal_signs(canvas, moment, layout);
    draw_item_gauges(canvas, moment, layout);
    for_each_view(modes_in_play(moment.state),
                  [&](const ModeView& view) { view.draw_signs(canvas, moment, layout); });
}

BoardLayout lay_out_board(const Canvas& canvas, BoardSize size, gfx::Rect area) {
    // On larger cells a puzzle's few pictures would be too big to take in at a glance.
    const int largest_cell = canvas.px(68);
    const int border = canvas.px(12);
    const gfx::Rect largest =
        gfx::Rect::around(area.centre(), {size.width * largest_cell, size.height * largest_cell});
    return BoardLayout::fit(size, area.grown(-canvas.px(5)).intersection(largest.grown(border)),
                            border);
}

void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                const std::optional<Moment>& ghost) {
    if (sight_radius(moment.state) && !has_ended(moment.state.phase)) {
        // What stuck out over an edge would show beside the cover.
        draw_edges(canvas, moment.state.rules.edges, layout);
        const Canvas::Layer board(canvas, layout.rect);
        draw_lit_board(canvas, moment, layout, ghost);
    } else {
        draw_lit_board(canvas, moment, layout, ghost);
    }
    for_each_view(modes_in_play(moment.state),
                  [&](const ModeView& view) { view.draw_cover(canvas, moment, layout); });
    draw_game_over(canvas, moment, layout);
}

void draw_route(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                std::span<const Cell> route) {
    constexpr std::size_t most_dots = 400;  // Nobody can follow more.
    const int side = std::max(layout.pixels(0.22F), std::min(layout.cell, 2));
    const gfx::Color color = canvas.theme().ink().with_alpha(130);
    for (const Cell cell : route.first(std::min(route.size(), most_dots))) {
        if (moment.state.grid[cell] == Tile::free) {
            canvas.box(gfx::Rect::around(layout.rect_of(cell).centre(), {side, side}), color,
                       canvas.theme().radius(side));
        }
    }
}

}  // namespace snake::ui
