#include "support/invariants.hpp"

#include <algorithm>
#include <numeric>

#include "snake/queries.hpp"

namespace snake {
namespace {

/// Whether a head that leaves `from` that way can come to `to`, with no help from a mode.
bool leads(const Grid& grid, Cell from, Direction way, Cell to) {
    const auto next = grid.destination(from, way);
    return next && (*next == to || grid[*next] == Tile::warp);
}

/// A flipped body lies the other way through its warps, and each meal may have been a portal. Only
/// `broken_step` can check a way through gates and over bridges.
bool is_connected(const State& state, const Snake& snake) {
    const Modes modes = modes_in_play(state);
    int portals =
        modes.has(Mode::portals) ? std::reduce(snake.eaten.begin(), snake.eaten.end()) : 0;
    const auto apart = [&](const Segment& ahead, const Segment& behind) {
        return !leads(state.grid, behind.cell, ahead.entered, ahead.cell) &&
               !(modes.has(Mode::flip) &&
                 leads(state.grid, ahead.cell, opposite(ahead.entered), behind.cell)) &&
               --portals < 0;
    };
    const auto on_board = [&](const Segment& part) {
        return state.grid.size().contains(part.cell);
    };
    const bool may_jump = modes.has(Mode::gates) || modes.has(Mode::bridges);
    return !snake.body.empty() && std::ranges::all_of(snake.body, on_board) &&
           (may_jump || std::ranges::adjacent_find(snake.body, apart) == snake.body.end());
}

const Piece* piece_on(const State& state, PieceKind kind, std::optional<Cell> cell) {
    const auto found = std::ranges::find_if(
        state.pieces, [&](const Piece& piece) { return piece.cell == cell && piece.kind == kind; });
    return found != state.pieces.end() ? &*found : nullptr;
}

/// Where a head may come out if it leaves `from` that way.
bool may_come_to(const State& before, Cell from, Direction way, Cell to) {
    auto next = before.grid.destination(from, way);
    while (piece_on(before, piece_kinds::bridge, next) != nullptr) {
        next = before.grid.destination(*next, way);
    }
    if (next && before.grid[*next] == Tile::warp) {
        return true;
    }
    if (const Piece* gate = piece_on(before, piece_kinds::gate, next);
        gate != nullptr && is_turn(*gate->direction, way)) {
        next = gate->link;
    }
    for (std::size_t index = 0; index < before.food.size(); ++index) {
        const auto twin = twin_index(before.rules.modes, index, before.food.size());
        if (twin && before.food[index].cell == next) {
            return before.food[*twin].cell == to;
        }
    }
    return next == to;
}

/// Whether the body is its old self behind a head that has taken one step, less some of its tail.
bool follows_its_track(const State& before, const Snake& old, Snake snake) {
    if (snake.gait == Gait::flipped) {
        snake = turned_round(snake);
    }
    if (snake.gait != Gait::stopped) {
        if (!may_come_to(before, old.head(), snake.body.front().entered, snake.head())) {
            return false;
        }
        snake.body.pop_front();
    }
    return std::ranges::mismatch(snake.body, old.body, {}, &Segment::cell, &Segment::cell).in1 ==
           snake.body.end();
}

/// The grid as the lists describe it; nothing if two things share a cell that is no crossing.
std::optional<Grid> redrawn_grid(const State& state) {
    Grid grid = state.grid;
    for (const Tile moving : {Tile::snake, Tile::food, Tile::item, Tile::piece}) {
        for (const Cell cell : grid.find_all(moving)) {
            grid[cell] = Tile::free;
        }
    }
    bool fits = true;
    std::vector<Cell> crossings = state.crossings;
    const auto put = [&](Cell cell, Tile tile) {
        const auto crossing = std::ranges::find(crossings, cell);
        if (tile == Tile::snake && crossing != crossings.end() && grid[cell] == Tile::snake) {
            crossings.erase(crossing);
            return;
        }
        fits = fits && grid.size().contains(cell) && grid[cell] == Tile::free;
        if (fits) {
            grid[cell] = tile;
        }
    };
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            for (const Segment& segment : snake.body) {
                put(segment.cell, Tile::snake);
            }
        }
    }
    for (const Food& food : state.food) {
        put(food.cell, Tile::food);
    }
    for (const Item& item : state.items) {
        put(item.cell, Tile::item);
    }
    for (const Piece& piece : state.pieces) {
        if (piece.kind.tile == Tile::piece) {
            put(piece.cell, Tile::piece);
        }
        fits = fits && (piece.kind.tile == Tile::free || grid[piece.cell] == piece.kind.tile);
    }
    return fits && crossings.empty() ? std::optional(grid) : std::nullopt;
}

/// Food comes in batches, or waits for a cell that is clear of marks, obstacles and twins.
bool may_hold_food_back(const State& state) {
    const Modes modes = state.rules.modes;
    const auto is_a_brick = [](const Piece& piece) { return piece.kind == piece_kinds::brick; };
    return !std::ranges::all_of(state.pieces, is_a_brick) ||
           std::ranges::any_of(std::array{Mode::dice, Mode::tally, Mode::keys, Mode::shields,
                                          Mode::mirror, Mode::echo},
                               [modes](Mode mode) { return modes.has(mode); });
}

}  // namespace

std::optional<std::string> broken_invariant(const State& state) {
    const auto tiles = state.grid.tiles();
    const auto connected = [&state](const Snake& snake) { return is_connected(state, snake); };
    if (!std::ranges::all_of(state.snakes, connected)) {
        return "a body is empty or has a gap";
    }
    const auto grid = redrawn_grid(state);
    if (!grid) {
        return "a snake or a food lies off the board or on a taken cell";
    }
    if (*grid != state.grid) {
        return "the grid disagrees with the snakes and the food";
    }
    if (state.open_cells != std::ranges::count_if(tiles, is_open)) {
        return "the count of open cells is wrong";
    }
    const bool is_outlasted = state.rules.goal == Goal::outlast && !state.snakes.front().alive;
    const bool finished = is_outlasted || std::ranges::none_of(state.snakes, &Snake::alive) ||
                          time_left(state) == std::chrono::microseconds{0};
    const bool was_ended_by_hand = state.phase == Phase::over && state.rules.modes.has(Mode::zen);
    if (!state.contest && state.phase != Phase::won && !was_ended_by_hand &&
        finished != (state.phase == Phase::over)) {
        return "the phase disagrees with who is alive";
    }
    const int least = may_hold_food_back(state) ? std::min(state.rules.food, 1) : food_quota(state);
    if (!has_ended(state.phase) && count_servings(state) < least &&
        std::ranges::count(tiles, Tile::free) > 0) {
        return "food is missing although a cell is free";
    }
    return std::nullopt;
}

std::optional<std::string> broken_step(const State& before, const State& after) {
    for (std::size_t seat = 0; seat < after.snakes.size(); ++seat) {
        const Snake& snake = after.snakes[seat];
        if (snake.alive && snake.gait != Gait::waited &&
            !follows_its_track(before, before.snakes[seat], snake)) {
            return "a body has left its track";
        }
    }
    return broken_invariant(after);
}

}  // namespace snake
