#include "ui/board/board_view.hpp"

#include <vector>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/board/walls_view.hpp"
#include "ui/board/warps_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

void draw_ground(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    canvas.add(layout.rect, gfx::Chequer{theme.board, theme.board_alternate, layout.cell});
    if (theme.has("background")) {
        canvas.add(layout.rect, gfx::Tiling{"background", layout.rect.size()});
    }
    if (theme.has("ground") && layout.cell >= least_patterned_cell) {
        canvas.add(layout.rect, gfx::Tiling{"ground", layout.square(1)});
    }
}

/// Along the top or bottom of the board. The card of the result keeps away from the head, so the
/// edge nearer the head is free, unless the head is there itself.
void draw_game_over(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const gfx::Rect board = layout.rect;
    const gfx::Size size{board.width * 3 / 4, board.height / 5};
    const int head = layout.rect_of(moment.state.snakes.front().head()).centre().y - board.y;
    const int quarter = 4 * head / board.height;
    const int middle =
        quarter % 2 == 1 ? board.y + board.height / 8 : board.bottom() - board.height / 8;
    const Canvas::Layer fading(canvas, board, ramp(moment.since_end, 250ms, 450ms));
    canvas.picture("game_over", gfx::Rect::around({board.centre().x, middle}, size));
}

}  // namespace

void draw_lit_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                    const std::optional<Moment>& ghost) {
    draw_edges(canvas, moment.state.rules.edges, layout);
    draw_ground(canvas, layout);
    draw_closing(canvas, moment.state, layout);
    draw_walls(canvas, moment, layout);

    std::vector<SnakeView> snakes;
    // The living pass over the dead.
    for (const bool alive : {false, true}) {
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (moment.state.snakes[seat].alive == alive) {
                snakes.emplace_back(moment, seat, layout).draw_shadow(canvas);
            }
        }
    }
    // A shadow has the colour of darker ground, so it must not fall on a warp.
    draw_warps(canvas, moment.state.grid, layout);
    if (ghost) {
        const Canvas::Layer faint(canvas, canvas.bounds(),
                                  ghost->state.snakes.front().alive ? 0.38F : 0.22F);
        SnakeView(*ghost, 0, layout).draw(canvas);
    }
    draw_food(canvas, moment, layout);
    for (const SnakeView& snake : snakes) {
        snake.draw(canvas);
    }
    draw_item_gauges(canvas, moment, layout);
    for_each_view(moment.state.rules.modes,
                  [&](const ModeView& view) { view.draw_signs(canvas, moment, layout); });
}

BoardLayout lay_out_board(const Canvas& canvas, BoardSize size, gfx::Rect area) {
    return BoardLayout::fit(size, area.grown(-canvas.px(3)), canvas.px(10));
}

void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                const std::optional<Moment>& ghost) {
    if (sight_radius(moment.state)) {
        // What stuck out over an edge would show beside the cover.
        draw_edges(canvas, moment.state.rules.edges, layout);
        const Canvas::Layer board(canvas, layout.rect);
        draw_lit_board(canvas, moment, layout, ghost);
    } else {
        draw_lit_board(canvas, moment, layout, ghost);
    }
    for_each_view(moment.state.rules.modes,
                  [&](const ModeView& view) { view.draw_cover(canvas, moment, layout); });
    const bool out_of_time = time_left(moment.state) == Duration::zero();
    const bool alone = moment.state.snakes.size() == 1;
    if (moment.state.phase == Phase::over && alone && !out_of_time &&
        canvas.theme().has("game_over")) {
        draw_game_over(canvas, moment, layout);
    }
}

}  // namespace snake::ui
