#include "core/food.hpp"

#include <algorithm>

#include "core/cells.hpp"
#include "core/items.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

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
    state.grid[food.cell] = Tile::food;
    state.food.push_back(food);
}

}  // namespace

int food_quota(const State& state) {
    int wanted = state.rules.food;
    for_each_rule(state, [&wanted](const Rule& rule) { wanted = rule.food_wanted(wanted); });
    return wanted;
}

void replenish_food(State& state) {
    if (state.food.empty() && !state.items.empty() && count_free_cells(state) == 0) {
        clear_items(state);  // Nothing may stand between a snake and the last cells.
    }
    const int wanted = food_quota(state);
    for (int free_cells = count_free_cells(state);
         free_cells > 0 && std::ssize(state.food) < wanted; --free_cells) {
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
