#include "core/items.hpp"

#include "core/cells.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

template <typename Predicate>
void remove_items(State& state, Predicate goes) {
    for (const Item& item : state.items) {
        if (goes(item)) {
            state.grid[item.cell] = Tile::free;
        }
    }
    std::erase_if(state.items, goes);
}

}  // namespace

int crossing_steps(const State& state) {
    return state.grid.size().width + state.grid.size().height;
}

bool place_item(State& state, ItemKind kind, int lifetime) {
    const auto cell =
        find_free_cell(state, chance(state, Draw::item, static_cast<int>(state.items.size())),
                       [&state](Cell free) { return !is_near_a_head(state, free); });
    if (cell) {
        state.grid[*cell] = Tile::item;
        state.items.push_back({*cell, kind, lifetime, lifetime});
    }
    return cell.has_value();
}

Item take_item(State& state, Cell cell) {
    const auto found = std::ranges::find(state.items, cell, &Item::cell);
    const Item item = *found;
    state.items.erase(found);
    return item;
}

void age_items(State& state) {
    for (Item& item : state.items) {
        --item.steps_left;
    }
    remove_items(state, [](const Item& item) { return item.steps_left == 0; });
}

void clear_items(State& state) {
    remove_items(state, [](const Item& /*item*/) { return true; });
}

}  // namespace snake
