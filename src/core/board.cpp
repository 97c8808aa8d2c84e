#include "core/board.hpp"

#include <utility>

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

template <typename Predicate>
void remove_items(State& state, Predicate goes) {
    for (const Item& item : state.items) {
        if (goes(item)) {
            state.grid[item.cell] = Tile::free;
        }
    }
    std::erase_if(state.items, goes);
}

/// Frees the cell, unless a head has come onto it.
void clear_tile(State& state, Cell cell, Tile was) {
    if (state.grid[cell] == was) {
        state.grid[cell] = Tile::free;
    }
}

bool is_badge_on(const Piece& piece, Cell cell) {
    return piece.cell == cell && piece.kind.tile == Tile::food;
}

void set_tile(State& state, Cell cell, Tile tile) {
    const Tile old = std::exchange(state.grid[cell], tile);
    if (is_open(old) != is_open(tile)) {
        state.open_cells += is_open(tile) ? 1 : -1;
        state.walls_changed_at = state.steps;
    }
}

/// Of a pair of portals, both go.
Fruit remove_food_and_twin(State& state, Cell cell) {
    const auto index = std::ranges::find(state.food, cell, &Food::cell) - state.food.begin();
    if (const auto twin = twin_index(state.rules.modes, index, state.food.size())) {
        remove_food(state, state.food[*twin].cell);
    }
    return remove_food(state, cell);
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

Cell nth_open_cell(const State& state, int n) {
    const bool all_open = state.open_cells == state.grid.size().area();
    return all_open ? state.grid.cell_at(n) : nth_cell(state.grid, n, is_open);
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

void shorten(State& state, Snake& snake, int segments) {
    for (; segments > 0 && snake.length() > 1; --segments) {
        remove_tail(state, snake);
    }
}

void kill(State& state, int seat, Death cause, EventList& events) {
    Snake& snake = state.snakes[seat];
    for (const Segment& segment : snake.body) {
        vacate(state, segment.cell);
    }
    snake.alive = false;
    snake.death = cause;
    events.push_back({EventKind::died, seat, snake.head()});
}

Passage plain_passage(const State& state, const Snake& snake, Cell cell) {
    switch (state.grid[cell]) {
        case Tile::wall: return Passage::blocked;
        case Tile::piece:
            return piece_at(state, cell).kind.role == PieceRole::prize ? Passage::open
                                                                       : Passage::blocked;
        case Tile::snake: return is_leaving(state, snake, cell) ? Passage::open : Passage::blocked;
        case Tile::warp: return Passage::unknown;
        default: return Passage::open;
    }
}

void take(State& state, Move& move, Cell cell, Tile tile, EventList& events) {
    if (tile == Tile::food) {
        for (const Piece& piece : state.pieces) {
            if (is_badge_on(piece, cell)) {
                events.push_back({EventKind::removed, move.seat, cell, piece.kind});
            }
        }
        // A head that came through a portal has its mode see to the other end.
        const Fruit fruit =
            cell == move.to.cell ? remove_food(state, cell) : remove_food_and_twin(state, cell);
        events.push_back({EventKind::ate, move.seat, cell, fruit});
        ++move.snake->eaten[static_cast<std::size_t>(fruit)];
        move.snake->score += points_per_food;
        ++state.foods_eaten;
        ++move.meals;
    } else if (tile == Tile::item) {
        move.item = item_at(state, cell);
        events.push_back({EventKind::took_item, move.seat, cell, move.item->kind});
        std::erase(state.items, *move.item);
        clear_tile(state, cell, Tile::item);
    } else if (tile == Tile::piece) {
        move.piece = piece_at(state, cell);
        events.push_back({EventKind::took_piece, move.seat, cell, move.piece->kind});
        remove_piece(state, move.piece->kind, cell);
    }
}

Fruit remove_food(State& state, Cell cell) {
    const auto food = std::ranges::find(state.food, cell, &Food::cell);
    const Fruit fruit = food->fruit;
    state.food.erase(food);
    std::erase_if(state.pieces, [cell](const Piece& piece) { return is_badge_on(piece, cell); });
    clear_tile(state, cell, Tile::food);
    return fruit;
}

void remove_all_food(State& state) {
    for (const Food& food : state.food) {
        state.grid[food.cell] = Tile::free;
    }
    state.food.clear();
    std::erase_if(state.pieces, [](const Piece& piece) { return piece.kind.tile == Tile::food; });
}

void move_food(State& state, Food& food, Direction way) {
    const Cell next = *state.grid.neighbour(food.cell, way);
    for (Piece& piece : state.pieces) {
        if (is_badge_on(piece, food.cell)) {
            piece.cell = next;
        }
    }
    state.grid[food.cell] = Tile::free;
    state.grid[next] = Tile::food;
    food.cell = next;
    food.running = way;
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

void remove_all_items(State& state) {
    remove_items(state, [](const Item& /*item*/) { return true; });
}

void lay_piece(State& state, const Piece& piece) {
    if (piece.kind.tile != Tile::free) {
        set_tile(state, piece.cell, piece.kind.tile);
    }
    state.pieces.push_back(piece);
}

void place_piece(State& state, const Piece& piece, EventList& events) {
    lay_piece(state, piece);
    events.push_back({EventKind::placed, std::nullopt, piece.cell, piece.kind});
}

const Piece& piece_at(const State& state, Cell cell) {
    return *std::ranges::find_if(state.pieces, [cell](const Piece& piece) {
        return piece.cell == cell && piece.kind.tile == Tile::piece;
    });
}

void remove_piece(State& state, PieceKind kind, Cell cell) {
    state.pieces.erase(state.pieces.begin() +
                       (find_piece(state, kind, cell) - state.pieces.data()));
    if (kind.tile != Tile::food && state.grid[cell] == kind.tile) {
        set_tile(state, cell, Tile::free);
    }
}

void age_pieces(State& state, PieceKind kind) {
    bool any_is_up = false;
    for (Piece& piece : state.pieces) {
        if (piece.kind == kind && piece.value && --*piece.value == 0) {
            any_is_up = true;
        }
    }
    if (any_is_up) {
        remove_pieces(
            state, [kind](const Piece& piece) { return piece.kind == kind && piece.value == 0; });
    }
}

void turn_to_wall(State& state, Cell cell) {
    if (state.grid[cell] == Tile::food) {
        remove_food_and_twin(state, cell);
    }
    std::erase_if(state.items, [cell](const Item& item) { return item.cell == cell; });
    std::erase_if(state.pieces, [cell](const Piece& piece) { return piece.cell == cell; });
    set_tile(state, cell, Tile::wall);
    state.walls_changed_at = state.steps;  // Also where a brick has got there first.
}

}  // namespace snake
