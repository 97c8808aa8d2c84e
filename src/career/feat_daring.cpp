#include <algorithm>

#include "career/feat_table.hpp"

namespace snake::career {
namespace {

constexpr int whole_board = 100;
constexpr int least_modes_in_a_blender = 4;

Tracker close_shaves() {
    return [shaves = 0](const Stride& stride) mutable {
        const bool was_close = stride.swerve != Swerve::none &&
                               stride.is_shut(stride.before.head, stride.before.heading);
        return shaves += was_close ? 1 : 0;
    };
}

/// Of its cells along an edge, the snake leaves last the one that it came to last.
Tracker edges_touched_at_once() {
    using Touches = std::array<std::optional<Cell>, directions.size()>;
    return [latest = Touches{}](const Stride& stride) mutable {
        const Grid& grid = stride.state.grid;
        const Cell head = stride.snake.head();
        for (std::optional<Cell>& cell : latest) {
            if (cell && grid[*cell] != Tile::snake) {
                cell.reset();
            }
        }
        for (const Direction way : directions) {
            if (stride.snake.alive && !grid.size().contains(shifted(head, way))) {
                latest[static_cast<std::size_t>(way)] = head;
            }
        }
        return static_cast<int>(std::ssize(latest) -
                                std::ranges::count(latest, std::optional<Cell>()));
    };
}

int foods_in_a_blender(const Stride& stride) {
    return stride.state.rules.modes.count() >= least_modes_in_a_blender ? foods_eaten(stride) : 0;
}

/// With some modes, a board is cleared before the snake covers it.
int percent_covered(const Stride& stride) {
    const State& state = stride.state;
    if (is_cleared(state)) {
        return whole_board;
    }
    const int covered = stride.snake.length() - static_cast<int>(state.crossings.size());
    return stride.meals > 0
               ? std::min(covered * whole_board / std::max(state.open_cells, 1), whole_board - 1)
               : 0;
}

void use_the_small_board(Setup& setup) {
    setup.rules.board = board_sizes.front();
}

}  // namespace

FeatFamily daring_feats() {
    using enum Achievement;
    return {{
        {.achievement = appetite, .goal = 10, .on_events = foods_eaten},
        {.achievement = close_shave, .goal = 15, .each_step = close_shaves()},
        {.achievement = stretch,
         .goal = 4,
         .terms = Terms::open_field,
         .edges = Edges::walls,
         .each_step = edges_touched_at_once(),
         .suit = use_the_small_board},
        {.achievement = tunnel,
         .goal = 12,
         .terms = Terms::open_field,
         .each_step = passage_length()},
        {.achievement = blender,
         .goal = 25,
         .terms = Terms::open_field,
         .on_events = foods_in_a_blender,
         .suit =
             [](Setup& setup) {
                 setup.rules.modes = {Mode::bonus, Mode::portals, Mode::bricks, Mode::runaway};
             }},
        {.achievement = half_full,
         .goal = whole_board / 2,
         .terms = Terms::open_field,
         .on_events = percent_covered,
         .suit = use_the_small_board},
        {.achievement = centurion,
         .goal = 100,
         .terms = Terms::open_field,
         .on_events = foods_eaten,
         .suit = [](Setup& setup) { setup.rules.board = board_sizes.back(); }},
        {.achievement = full_house,
         .goal = whole_board,
         .terms = Terms::open_field,
         .on_events = percent_covered,
         .suit = use_the_small_board},
    }};
}

}  // namespace snake::career
