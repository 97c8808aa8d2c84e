#include "ui/plan_view.hpp"

#include <utility>
#include <vector>

#include "formats/names.hpp"
#include "ui/edges_view.hpp"

namespace snake::ui {
namespace {

/// How much of each pixel the cells that hold `tile` cover.
gfx::Stencil stencil_of(const Grid& grid, Tile tile, gfx::Size size, gfx::Color color) {
    const BoardSize board = grid.size();
    gfx::Stencil stencil{color};
    for (int y = 0; y < size.height; ++y) {
        const int top = y * board.height / size.height;
        const int bottom = std::max((y + 1) * board.height / size.height, top + 1);
        for (int x = 0; x < size.width; ++x) {
            const int left = x * board.width / size.width;
            const int width = std::max((x + 1) * board.width / size.width - left, 1);
            std::ptrdiff_t count = 0;
            for (int row = top; row < bottom; ++row) {
                count +=
                    std::ranges::count(grid.tiles().subspan(grid.index({left, row}), width), tile);
            }
            // The root keeps a wall that is thinner than a pixel in sight.
            const float share =
                static_cast<float>(count) / static_cast<float>(width * (bottom - top));
            stencil.alphas.push_back(static_cast<char>(gfx::to_alpha(std::sqrt(share))));
        }
    }
    return stencil;
}

}  // namespace

void draw_plan(Canvas& canvas, const State& state, gfx::Rect area, int border) {
    const Theme& theme = canvas.theme();
    const gfx::Rect room = area.grown(-border);
    const gfx::Vec cells = gfx::Vec::of(state.grid.size().width, state.grid.size().height);
    const float scale = std::min(static_cast<float>(room.width) / cells.x,
                                 static_cast<float>(room.height) / cells.y);
    const gfx::Point extent = (cells * scale).rounded();
    const gfx::Rect board =
        gfx::Rect::around(area.centre(), {std::max(extent.x, 1), std::max(extent.y, 1)});
    draw_edges(canvas, state.rules.edges, {board, 1, border});
    canvas.box(board, theme.board);
    for (const auto& [tile, color] :
         {std::pair{Tile::sealed, theme.window}, {Tile::wall, theme.ink()}}) {
        canvas.add(board, stencil_of(state.grid, tile, board.size(), color));
    }

    const auto dot = [&](std::string_view picture, Cell cell, float least_units) {
        const int side = std::max(gfx::to_pixel(scale * 1.3F), canvas.px(least_units));
        canvas.sprite({picture, {side, side}},
                      gfx::Vec::of(board.x, board.y) +
                          (gfx::Vec::of(cell.x, cell.y) + gfx::Vec{0.5F, 0.5F}) * scale);
    };
    for (const Warp& warp : state.grid.warps()) {
        dot("hole", warp.entry, 4);
    }
    for (const Food& food : state.food) {
        dot(formats::fruit_names[food.fruit], food.cell, 6);
    }
    for (const Snake& snake : state.snakes) {
        for (const Segment& segment : snake.body) {
            dot("body", segment.cell, 2);
        }
        dot(head_pictures[degrees_of(snake.heading) / 90], snake.head(), 6);
    }
}

}  // namespace snake::ui
