#include <algorithm>
#include <tuple>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

/// Whether a snake could lie on the cell, and its twin on the cell's image.
bool is_free_for_both(const Grid& grid, Cell cell) {
    const Cell image = half_turned(grid.size(), cell);
    return grid[cell] == Tile::free && image != cell && grid[image] != Tile::wall &&
           grid[image] != Tile::snake;
}

/// How many cells from `start` on are free for both, up to `most`. A straight line meets its own
/// image only on the middle row or column, where none is.
int run_for_both(const Grid& grid, Start start, int most) {
    const Cell image = half_turned(grid.size(), start.head);
    const bool is_upright = start.heading == Direction::up || start.heading == Direction::down;
    if (is_upright ? image.x == start.head.x : image.y == start.head.y) {
        return 0;
    }
    int run = 0;
    for (Cell cell = start.head;
         run < most && grid.size().contains(cell) && is_free_for_both(grid, cell);
         cell = shifted(cell, start.heading)) {
        ++run;
    }
    return run;
}

struct TwinStart {
    Start start;
    int length = 0;
};

/// The start with the most room ahead and behind, and of those the nearest to `wish`.
TwinStart start_near(const Grid& grid, Start wish, int length) {
    TwinStart best;
    std::tuple<int, int, bool, int> best_merit;
    for (const Cell cell : grid.find_all(Tile::free)) {
        for (const Direction way : directions) {
            const int ahead = run_for_both(grid, {cell, way}, reaction_steps + 1);
            const int behind = run_for_both(grid, {cell, opposite(way)}, length);
            const std::tuple merit{ahead, behind, way == wish.heading,
                                   -distance(grid, cell, wish.head)};
            if (ahead > 1 && merit > best_merit) {
                best = {{cell, way}, behind};
                best_merit = merit;
            }
        }
    }
    return best;
}

/// Its start, squeezed into one half of an open board so that the twins have the other.
Start wished_start(const State& state, const Snake& snake) {
    const auto [x, y] = snake.head();
    const bool is_upright = snake.heading == Direction::up || snake.heading == Direction::down;
    const bool is_open_board = state.grid.find_all(Tile::wall).empty();
    if (!is_open_board) {
        return {snake.head(), snake.heading};
    }
    if (state.snakes.size() == 1) {  // Out of line with its twin too, so a first turn is safe.
        return {{x / 2, y / 2}, snake.heading};
    }
    return {is_upright ? Cell{x / 2, y} : Cell{x, y / 2}, snake.heading};
}

/// Whether a snake or a twin lies on every cell that both heads could use.
bool is_filled_by_twins(const State& state) {
    const Grid& grid = state.grid;
    for (int position = 0; position < grid.size().area(); ++position) {
        const Cell cell = grid.cell_at(position);
        if (grid[cell] != Tile::snake && grid[half_turned(grid.size(), cell)] != Tile::snake &&
            is_passable(state, cell)) {
            return false;
        }
    }
    return true;
}

class Mirror final : public ModeRule {
    /// What lies on the image too, since an obstacle here would keep both heads from it.
    bool covers(const State& state, Cell cell) const override {
        const Cell image = half_turned(state.grid.size(), cell);
        return image == cell || (is_open(state.grid[image]) && state.grid[image] != Tile::free);
    }

    void place_snakes(State& state) const override {
        for (const Cell cell : state.grid.find_all(Tile::snake)) {
            state.grid[cell] = Tile::free;
        }
        for (Snake& snake : state.snakes) {
            const auto [start, length] =
                start_near(state.grid, wished_start(state, snake), snake.length());
            if (length == 0) {
                throw SetupError("the board has no room for mirror's second snakes");
            }
            snake = {.heading = start.heading};
            for (int index = 0; index < length; ++index) {
                const Cell cell = shifted(start.head, opposite(start.heading), index);
                state.grid[cell] = Tile::snake;
                snake.body.push_back({cell, start.heading});
            }
        }
    }

    void check_entry(const State& state, const Snake& snake, Direction way,
                     Destination& to) const override {
        if (to.passage == Passage::unknown) {
            return;
        }
        // On a body, `harmful` means a cut, which the twin's poison is not.
        const Passage twins = twins_passage(state, snake, way, to.cell);
        if (twins == Passage::blocked || to.tile != Tile::snake) {
            to.passage = std::max(to.passage, twins);
        }
    }

    void resolve_collisions(const State& state, std::span<Move> moves) const override {
        for (Move& move : moves) {
            const Cell image = half_turned(state.grid.size(), move.to.cell);
            if (std::ranges::any_of(
                    moves, [image](const Move& other) { return other.to.cell == image; })) {
                move.fate = Fate::crashes;
            }
        }
    }

    /// A snake takes one item and one piece in a step; its twin passes over a second.
    void after_landing(State& state, Move& move, EventList& events) const override {
        const Cell image = half_turned(state.grid.size(), move.to.cell);
        const Tile tile = state.grid[image];
        const bool passes_over = (tile == Tile::item && move.item) ||
                                 (tile == Tile::piece && (move.piece || is_bridge(state, image)));
        if (!passes_over) {
            take(state, move, image, tile, events);
            move.snake->growing += tile == Tile::food ? 1 : 0;
        }
    }

    Phase outcome(const State& state, Phase plain) const override {
        return plain == Phase::playing && count_servings(state) == 0 && is_filled_by_twins(state)
                   ? Phase::won
                   : plain;
    }

    static bool is_bridge(const State& state, Cell cell) {
        return has_piece_at(state, piece_kinds::bridge, cell);
    }

    /// The twin jumps when the snake does, so it passes over warps and bridges of its own.
    Passage twins_passage(const State& state, const Snake& snake, Direction way, Cell cell) const {
        const Cell image = half_turned(state.grid.size(), cell);
        if (image == cell || image == snake.head()) {
            return Passage::blocked;
        }
        const auto makes_way = [&](const Snake& any) {
            return any.alive && is_leaving(state, any, image);
        };
        Destination to{image, state.grid[image], plain_passage(state, snake, image)};
        if (to.tile == Tile::warp || (to.tile == Tile::piece && is_bridge(state, image)) ||
            std::ranges::any_of(state.snakes, makes_way)) {
            to.passage = Passage::open;
        }
        for_each_rule(state, [&](const ModeRule& rule) {
            if (&rule != this) {
                rule.check_entry(state, snake, opposite(way), to);
            }
        });
        return to.tile == Tile::snake && to.passage != Passage::open ? Passage::blocked
                                                                     : to.passage;
    }
};

}  // namespace

Snake mirrored(BoardSize board, Snake snake) {
    for (Segment& segment : snake.body) {
        segment.cell = half_turned(board, segment.cell);
        segment.entered = opposite(segment.entered);
    }
    snake.heading = opposite(snake.heading);
    return snake;
}

const ModeRule& mirror_rule() {
    static constexpr Mirror rule;
    return rule;
}

}  // namespace snake
