#include "ui/board/thumbnail.hpp"

#include <utility>
#include <vector>

#include "snake/step.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/dishes.hpp"
#include "ui/board/edges_view.hpp"
#include "ui/snake/seat_style.hpp"

namespace snake::ui {
namespace {

/// Calls `cover` with each pixel that one of `cells` touches on a line of `pixels`, and how much
/// of the pixel it covers.
template <typename Cover>
void for_each_covered(int cell, int cells, int pixels, Cover cover) {
    const int start = cell * pixels;
    const int end = start + pixels;
    for (int pixel = start / cells; pixel * cells < end; ++pixel) {
        const int overlap = std::min(end, (pixel + 1) * cells) - std::max(start, pixel * cells);
        cover(pixel, static_cast<float>(overlap) / static_cast<float>(cells));
    }
}

/// How much of each pixel the cells that hold `tile` cover, so that all walls look equally thick.
gfx::Stencil stencil_of(const Grid& grid, Tile tile, gfx::Size size, gfx::Color color) {
    const BoardSize board = grid.size();
    std::vector<float> shares(static_cast<std::size_t>(size.width) * size.height);
    for (const Cell cell : grid.find_all(tile)) {
        for_each_covered(cell.y, board.height, size.height, [&](int y, float height) {
            for_each_covered(cell.x, board.width, size.width, [&](int x, float width) {
                shares[y * size.width + x] += width * height;
            });
        });
    }
    gfx::Stencil stencil{color};
    const bool thin = board.width > size.width;
    for (const float share : shares) {
        // The root keeps a wall that is thinner than a pixel in sight.
        stencil.alphas.push_back(static_cast<char>(gfx::to_alpha(thin ? std::sqrt(share) : share)));
    }
    return stencil;
}

/// A board as a map that fills `area`, for where its cells would be too small to draw.
void draw_map(Canvas& canvas, const State& state, gfx::Rect area, int border) {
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

    const auto dot = [&](std::string_view picture, Cell cell, float least_units,
                         const gfx::Recolor& recolor = {}) {
        const int side = std::max(gfx::to_pixel(scale * 1.3F), canvas.px(least_units));
        canvas.sprite({.picture = picture, .size = {side, side}, .recolor = recolor},
                      gfx::Vec::of(board.x, board.y) +
                          (gfx::Vec::of(cell.x, cell.y) + gfx::Vec{0.5F, 0.5F}) * scale);
    };
    // Food is larger than a cell here, so the walls go over it.
    for (const Food& food : state.food) {
        dot(food_picture(canvas, food.fruit), food.cell, 4);
    }
    const gfx::Color wall = theme.scenery ? theme.wall : theme.ink();
    const gfx::Color sealed = theme.scenery ? wall : theme.window;
    for (const auto& [tile, color] : {std::pair{Tile::sealed, sealed}, {Tile::wall, wall}}) {
        canvas.add(board, stencil_of(state.grid, tile, board.size(), color));
    }
    for (const Warp& warp : state.grid.warps()) {
        dot("hole", warp.entry, 4);
    }
    const gfx::Recolor dye = seat_style(0, theme, 1, outfit_of(canvas, false)).end_recolor;
    for (const Snake& snake : state.snakes) {
        for (const Segment& segment : snake.body) {
            dot("body", segment.cell, 2, dye);
        }
        dot(head_pictures[degrees_of(snake.heading) / 90], snake.head(), 6, dye);
    }
}

}  // namespace

State sample_round(const Rules& rules) {
    Setup setup{rules, 5};
    setup.rules.food = 1;
    setup.rules.modes = {};
    State state = initial_state(setup);
    // The food is laid by hand afterwards, so that none is eaten and each fruit is seen.
    state.grid[state.food.front().cell] = Tile::free;
    state.food.clear();
    state.phase = Phase::playing;

    take_step(state, {{Direction::up}});
    take_step(state, {{rules.heading}});
    const Snake& snake = state.snakes.front();
    const auto has_wrapped = [&] {
        return snake.body.size() < 3 || std::abs(snake.head().x - snake.body[2].cell.x) > 2;
    };
    while (rules.edges == Edges::wrap && !has_wrapped()) {
        take_step(state);
    }

    const auto [width, height] = rules.board;
    const std::array places{Cell{width - 2, height - 1}, Cell{1, 0}, Cell{1, height - 1}};
    for (std::size_t kind = 0; kind < (rules.mixed_fruit ? fruits.size() : 1); ++kind) {
        state.food.push_back({places[kind], fruits[kind]});
        state.grid[places[kind]] = Tile::food;
    }
    return state;
}

State miniature(const Rules& rules) {
    const auto shrunk = [](int side) { return 3 + side / 8; };
    Rules small = rules;
    small.board.height = std::max(shrunk(rules.board.height), 5);
    small.board.width = std::clamp(
        (small.board.height * rules.board.width + rules.board.height / 2) / rules.board.height, 5,
        12);
    small.length = std::min(rules.length + 1, small.board.width / 2 + 1);
    return sample_round(small);
}

void draw_thumbnail(Canvas& canvas, const State& state, gfx::Rect area) {
    // For mazes it grows with the window, so that those in one list are all drawn the same way.
    const bool is_maze = state.open_cells < state.grid.size().area();
    const int least_drawn_cell = is_maze ? canvas.px(5) : 5;
    const BoardSize size = state.grid.size();
    const gfx::Rect room = area.grown(-1);
    const int border = std::max(area.height / std::max(2 * size.height, 18), 2);
    const BoardLayout layout = BoardLayout::fit(size, room, border);
    if (layout.cell >= least_drawn_cell) {
        // A coast would reach beyond the edges.
        const Canvas::Layer clipped(
            canvas, canvas.theme().scenery ? layout.rect.grown(border) : canvas.bounds());
        draw_lit_board(canvas, {state, state}, layout);
    } else {
        draw_map(canvas, state, room, border);
    }
}

}  // namespace snake::ui
