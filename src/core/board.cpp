#include "core/board.hpp"

#include <utility>

#include "core/mode_rule.hpp"

namespace snake {
namespace {

/// The cell of the n-th tile that matches, in reading order, counting from 0.
template <typename Predicate>
Cell nth_cell(const Grid& grid, int n, Predicate matches) {
    // Counting vectorises and searching does not, so whole blocks are skipped by their counts.
    constexpr int block = 128;
    const auto tiles = grid.tiles();
    int position = 0;
    for (; position + block < std::ssize(tiles); position += block) {
        std::uint8_t count = 0;
        for (const Tile tile : tiles.subspan(position, block)) {
            count = static_cast<std::uint8_t>(count + (matches(tile) ? 1 : 0));
        }
        if (count > n) {
            break;
        }
        n -= count;
    }
    while (!matches(tiles[position]) || n-- > 0) {
        ++position;
    }
    return grid.cell_at(position);
}

Cell nth_open_cell(const State& state, int n) {
    const bool all_open = state.open_cells == state.grid.size().area();
    return all_open ? state.grid.cell_at(n) : nth_cell(state.grid, n, is_open);
}

void place_food(State& state, int free_cells) {
    Random random(state.seed, state.foods_placed++);
    Food food{nth_open_cell(state, random.below(state.open_cells))};
    if (state.rules.mixed_fruit) {
        food.fruit = fruits[random.below(fruits.size())];
    }
    if (state.grid[food.cell] != Tile::free) {
        food.cell = nth_free_cell(state.grid, random.below(free_cells));
    }
    put_food(state, food);
}

void remove_food(State& state, Cell cell) {
    const auto index = static_cast<std::size_t>(std::ranges::find(state.food, cell, &Food::cell) -
                                                state.food.begin());
    const std::size_t twin =
        twin_index(state.rules.modes, index, state.food.size()).value_or(index);
    const auto first = state.food.begin() + static_cast<std::ptrdiff_t>(std::min(index, twin));
    const auto last = first + (twin != index ? 2 : 1);
    std::for_each(first, last, [&state](const Food& food) { state.grid[food.cell] = Tile::free; });
    state.food.erase(first, last);
}

template <typename Predicate>
void remove_items(State& state, Predicate goes) {
    for (const Item& item : state.items) {
        if (goes(item)) {
            state.grid[item.cell] = Tile::free;
        }
    }
    std::erase_if(state.items, goes);
}

void set_tile(State& state, Cell cell, Tile tile) {
    const Tile old = std::exchange(state.grid[cell], tile);
    if (is_open(old) != is_open(tile)) {
        state.open_cells += is_open(tile) ? 1 : -1;
        state.walls_changed_at = state.steps;
    }
}

}  // namespace

int count_free_cells(const State& state) {
    // The sum below is quicker, but misses a snake that a network client holds still as if dead.
    if (!std::ranges::all_of(state.snakes, &Snake::alive)) {
        return static_cast<int>(std::ranges::count(state.grid.tiles(), Tile::free));
    }
    auto taken = std::ssize(state.food) + std::ssize(state.items) - std::ssize(state.crossings);
    for (const Snake& snake : state.snakes) {
        taken += snake.length();
    }
    for (const Piece& piece : state.pieces) {
        taken += piece.kind.tile == Tile::piece ? 1 : 0;
    }
    return state.open_cells - static_cast<int>(taken);
}

Cell nth_free_cell(const Grid& grid, int n) {
    return nth_cell(grid, n, [](Tile tile) { return tile == Tile::free; });
}

int free_run(const Grid& grid, Start start, int most) {
    std::optional<Cell> cell = start.head;
    for (int run = 0; run < most; ++run) {
        cell = grid.neighbour(*cell, start.heading);
        if (!cell || grid[*cell] != Tile::free) {
            return run;
        }
    }
    return most;
}

bool is_ahead_of_a_head(const State& state, Cell cell) {
    return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
        std::optional<Cell> ahead = snake.head();
        for (int steps = 0; ahead && ahead != cell && steps < reaction_steps; ++steps) {
            ahead = state.grid.destination(*ahead, snake.heading);
        }
        return snake.alive && ahead == cell;
    });
}

bool is_near_a_head(const State& state, Cell cell) {
    const auto is_close = [&](const Snake& snake) {
        return snake.alive && distance(state.grid, snake.head(), cell) < reaction_steps;
    };
    return std::ranges::any_of(state.snakes, is_close) || is_ahead_of_a_head(state, cell);
}

void shorten(State& state, Snake& snake, int segments) {
    for (; segments > 0 && snake.length() > 1; --segments) {
        remove_tail(state, snake);
    }
}

void kill(State& state, int seat, EventList& events) {
    Snake& snake = state.snakes[seat];
    for (const Segment& segment : snake.body) {
        vacate(state, segment.cell);
    }
    snake.alive = false;
    events.push_back({EventKind::died, seat, snake.head()});
}

void stock_board(State& state) {
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    replenish_food(state);
    for_each_rule(state, [&state](const ModeRule& rule) { rule.start(state); });
}

void replenish_food(State& state) {
    if (state.food.empty() && !state.items.empty() && count_free_cells(state) == 0) {
        // Nothing may stand between a snake and the last cells.
        remove_items(state, [](const Item& /*item*/) { return true; });
    }
    const int wanted = food_quota(state);
    if (std::ssize(state.food) >= wanted) {
        return;
    }
    for (int free_cells = count_free_cells(state);
         free_cells > 0 && std::ssize(state.food) < wanted; --free_cells) {
        place_food(state, free_cells);
    }
}

void place_item(State& state, ItemKind kind, int lifetime) {
    const Random random =
        random_for(state, RandomStream::item, static_cast<int>(state.items.size()));
    const auto is_away = [&state](Cell cell) { return !is_near_a_head(state, cell); };
    if (const auto cell = find_free_cell(state, random, is_away)) {
        state.grid[*cell] = Tile::item;
        state.items.push_back({*cell, kind, lifetime, lifetime});
    }
}

const Item& item_at(const State& state, Cell cell) {
    return *std::ranges::find(state.items, cell, &Item::cell);
}

void age_items(State& state) {
    for (Item& item : state.items) {
        --item.steps_left;
    }
    remove_items(state, [](const Item& item) { return item.steps_left == 0; });
}

void place_piece(State& state, const Piece& piece, EventList& events) {
    if (piece.kind.tile != Tile::free) {
        set_tile(state, piece.cell, piece.kind.tile);
    }
    state.pieces.push_back(piece);
    events.push_back({EventKind::placed, std::nullopt, piece.cell, piece.kind});
}

void remove_piece(State& state, PieceKind kind, Cell cell) {
    state.pieces.erase(state.pieces.begin() +
                       (find_piece(state, kind, cell) - state.pieces.data()));
    if (state.grid[cell] == kind.tile) {
        set_tile(state, cell, Tile::free);
    }
}

void turn_to_wall(State& state, Cell cell) {
    if (state.grid[cell] == Tile::food) {
        remove_food(state, cell);
    }
    std::erase_if(state.items, [cell](const Item& item) { return item.cell == cell; });
    std::erase_if(state.pieces, [cell](const Piece& piece) { return piece.cell == cell; });
    set_tile(state, cell, Tile::wall);
    state.walls_changed_at = state.steps;  // Also where a brick has got there first.
}

}  // namespace snake
