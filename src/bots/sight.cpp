#include "bots/sight.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake::bots {
namespace {

/// Portals are paired by their places in the list, so one without a partner is paired with itself.
void list_alone(State& state, const Food& food) {
    state.food.insert(state.food.end(), state.rules.modes.has(Mode::portals) ? 2 : 1, food);
}

void hide_food(State& state) {
    const std::vector<Food> all = std::exchange(state.food, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Food& food = all[index];
        const auto twin = twin_index(state.rules.modes, index, all.size());
        if (!is_lit(state, food.cell)) {
            state.grid[food.cell] = Tile::free;
        } else if (twin && is_lit(state, all[*twin].cell)) {
            state.food.push_back(food);
        } else {
            list_alone(state, food);
        }
    }
}

void hide_items(State& state) {
    for (const Item& item : std::exchange(state.items, {})) {
        if (is_lit(state, item.cell)) {
            state.items.push_back(item);
        } else {
            state.grid[item.cell] = Tile::free;
        }
    }
}

}  // namespace

bool is_lit(const State& state, Cell cell) {
    return is_in_sight(state, cell, sight_radius(state).value());
}

State as_seen(State state) {
    hide_food(state);
    hide_items(state);
    return state;
}

void imagine_food(State& state, Cell cell) {
    state.grid[cell] = Tile::food;
    list_alone(state, {cell});
}

}  // namespace snake::bots
