#include "ui/board/thumbnail.hpp"

#include "snake/step.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/map_view.hpp"

namespace snake::ui {

State sample_round(const Rules& rules) {
    Setup setup{rules, 5};
    setup.rules.food = 1;
    setup.rules.modes = {};
    State state = initial_state(setup);
    // The food is laid by hand afterwards, so that none is eaten and each fruit is seen.
    state.grid[state.food.front().cell] = Tile::free;
    state.food.clear();
    state.phase = Phase::playing;

    step(state, {{Direction::up}});
    step(state, {{rules.heading}});
    const Snake& snake = state.snakes.front();
    const auto has_wrapped = [&] {
        return snake.body.size() < 3 || std::abs(snake.head().x - snake.body[2].cell.x) > 2;
    };
    while (rules.edges == Edges::wrap && !has_wrapped()) {
        step(state);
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
        draw_lit_board(canvas, {state, state}, layout);
    } else {
        draw_map(canvas, state, room, border);
    }
}

}  // namespace snake::ui
