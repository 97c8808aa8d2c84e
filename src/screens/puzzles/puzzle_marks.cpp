#include "screens/puzzles/puzzle_marks.hpp"

#include <algorithm>

#include "ui/easing.hpp"

namespace snake::screens {
namespace {

void draw_cell_frame(ui::Canvas& canvas, gfx::Rect cell, int thickness, gfx::Color color) {
    const int arm = cell.width / 4 + thickness;
    const int radius = canvas.theme().radius(thickness / 2);
    for (const bool right : {false, true}) {
        for (const bool low : {false, true}) {
            const auto bar = [&](int width, int height) {
                canvas.box({right ? cell.right() - width : cell.x,
                            low ? cell.bottom() - height : cell.y, width, height},
                           color, radius);
            };
            bar(arm, thickness);
            bar(thickness, arm);
        }
    }
}

gfx::Point from_the_head(const State& state, Direction way, float cells,
                         const ui::BoardLayout& board) {
    return (board.centre_of(state.snakes.front().head()) + ui::vector_of(way) * board.length(cells))
        .rounded();
}

}  // namespace

void draw_hinted_move(ui::Canvas& canvas, const State& state, Direction way,
                      const ui::BoardLayout& board) {
    const ui::Theme& theme = canvas.theme();
    const int rim = std::max(board.pixels(0.03F), 1);
    if (const auto next = state.grid.neighbour(state.snakes.front().head(), way)) {
        const gfx::Rect cell = board.rect_of(*next);
        draw_cell_frame(canvas, cell, 4 * rim, theme.panel);
        draw_cell_frame(canvas, cell.grown(-rim), 2 * rim, theme.accent);
    }
    const int side = std::max(board.pixels(0.44F), canvas.px(16));
    const gfx::Rect disc = gfx::Rect::around(from_the_head(state, way, 0.8F, board), {side, side});
    canvas.box(disc.grown(rim), theme.panel, theme.radius(side));
    canvas.box(disc, theme.accent, theme.radius(side));
    const gfx::Rect arrow = disc.grown(-side / 6);
    canvas.add(arrow, gfx::Sprite{.picture = way_icons.at(static_cast<std::size_t>(way)),
                                  .size = arrow.size(),
                                  .tint = theme.panel});
}

void draw_refused_move(ui::Canvas& canvas, const State& state, Direction way, float share,
                       const ui::BoardLayout& board) {
    const ui::Canvas::Layer fading(canvas, canvas.bounds(), ui::ramp(share, 1, 0.6F));
    canvas.picture("impact",
                   gfx::Rect::around(from_the_head(state, way, 0.6F, board), board.square(0.5F)));
}

std::optional<Direction> way_to_click(const State& state, gfx::Point at,
                                      const ui::BoardLayout& board) {
    const Cell head = state.snakes.front().head();
    for (const Direction way : directions) {
        const Cell beside = shifted(head, way);
        if (board.rect_of(beside).contains(at) ||
            board.rect_of(state.grid.neighbour(head, way).value_or(beside)).contains(at)) {
            return way;
        }
    }
    return std::nullopt;
}

}  // namespace snake::screens
