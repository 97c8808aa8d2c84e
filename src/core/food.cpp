#include "core/food.hpp"

#include <algorithm>

#include "core/random.hpp"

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

int count_free_cells(const State& state) {
    int taken = static_cast<int>(state.food.size());
    for (const Snake& snake : state.snakes) {
        taken += snake.alive ? snake.length() : 0;
    }
    return state.open_cells - taken;
}

void place_food(State& state, int free_cells) {
    Random random(state.seed, state.foods_placed++);
    Food food{nth_open_cell(state, random.below(state.open_cells))};
    if (state.rules.mixed_fruit) {
        food.fruit = fruits[random.below(fruits.size())];
    }
    if (state.grid[food.cell] != Tile::free) {
        food.cell = nth_cell(state.grid, random.below(free_cells),
                             [](Tile tile) { return tile == Tile::free; });
    }
    state.grid[food.cell] = Tile::food;
    state.food.push_back(food);
}

}  // namespace

void replenish_food(State& state) {
    for (int free_cells = count_free_cells(state);
         free_cells > 0 && std::ssize(state.food) < state.rules.food; --free_cells) {
        place_food(state, free_cells);
    }
}

void eat_food(State& state, Snake& snake, Cell cell) {
    const auto food = std::ranges::find(state.food, cell, &Food::cell);
    ++snake.eaten[static_cast<std::size_t>(food->fruit)];
    snake.score += points_per_food;
    ++state.foods_eaten;
    state.food.erase(food);
}

}  // namespace snake
