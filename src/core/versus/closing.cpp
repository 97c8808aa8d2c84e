#include <utility>

#include "core/cells.hpp"
#include "core/modes/facts.hpp"
#include "core/versus/bouts.hpp"
#include "core/versus/referee.hpp"

namespace snake {
namespace {

/// The step of a bout at which the first ring closes.
int calm_steps(BoardSize board) {
    return std::clamp(10 * (board.width + board.height), 300, 900);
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

void close_ring(State& state, int ring, Events& events) {
    const BoardSize board = state.grid.size();
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        Snake& snake = state.snakes[seat];
        if (snake.alive && ring_of(board, snake.head()) < ring) {
            for (const Segment& segment : snake.body) {
                vacate(state, segment.cell);
            }
            snake.alive = false;
            events.died[seat] = true;
        }
    }
    for (int position = 0; position < board.area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        if (ring_of(board, cell) == ring && is_open(state.grid[cell])) {
            state.contest->hardening.push_back(cell);
        }
    }
}

bool harden(State& state, Cell cell) {
    if (state.grid[cell] == Tile::snake) {
        return false;
    }
    if (state.grid[cell] == Tile::food) {
        remove_food(state, cell);
    }
    std::erase_if(state.items, [cell](const Item& item) { return item.cell == cell; });
    // A brick may have got there first.
    state.open_cells -= std::exchange(state.grid[cell], Tile::wall) == Tile::wall ? 0 : 1;
    state.walls_changed_at = state.steps;
    return true;
}

}  // namespace

int ring_of(BoardSize board, Cell cell) {
    return std::min({cell.x, cell.y, board.width - 1 - cell.x, board.height - 1 - cell.y});
}

std::optional<Closing> next_closing(const State& state) {
    if (state.rules.versus != Versus::last_alive || is_between_bouts(state)) {
        return std::nullopt;
    }
    const int overdue = state.contest->fight_steps - calm_steps(state.grid.size());
    if (overdue < 0) {
        return Closing{0, -overdue};
    }
    return Closing{1 + overdue / steps_for_a_ring, steps_for_a_ring - overdue % steps_for_a_ring};
}

void close_in(State& state, Events& events) {
    const Closing closing = next_closing(state).value();
    ++state.contest->fight_steps;
    if (closing.steps_left == 1) {
        close_ring(state, closing.ring, events);
    }
    std::erase_if(state.contest->hardening, [&state](Cell cell) { return harden(state, cell); });
}

}  // namespace snake
