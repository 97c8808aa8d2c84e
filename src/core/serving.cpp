#include "core/serving.hpp"

#include "core/board.hpp"
#include "core/goal.hpp"

namespace snake {
namespace {

/// It depends on the seed and the food's number alone, unless its cell is taken.
Food next_food(const State& state, int free_cells) {
    Random random(state.seed, state.foods_placed);
    Food food{nth_open_cell(state, random.below(state.open_cells))};
    food.fruit = choose_fruit(state, random);
    if (state.grid[food.cell] != Tile::free) {
        food.cell = nth_free_cell(state.grid, random.below(free_cells));
    }
    return food;
}

template <typename Predicate>
std::optional<Cell> this_or_another(const State& state, Cell cell, Predicate suits) {
    return suits(cell)
               ? cell
               : choose_free_cell(state, random_for(state, RandomStream::food, state.foods_placed),
                                  suits);
}

/// The first food must come, however poor its place. Any more wait for a good one.
std::optional<Cell> fair_place(const State& state, Cell cell, const Reach& reach) {
    const bool hardens = any_rule(state, &ModeRule::hardens_food);
    const auto can_be_had = [&](Cell free) { return suits_food(state, free, reach); };
    const auto best = this_or_another(state, cell, [&](Cell free) {
        return can_be_had(free) &&
               (!hardens || (count_exits(state, free) >= 2 && may_block(state, free)));
    });
    if (best || count_servings(state) > 0) {
        return best;
    }
    if (const auto plain = this_or_another(state, cell, can_be_had)) {
        return plain;
    }
    return this_or_another(state, cell, [&reach](Cell free) { return reach.has(free); })
        .value_or(cell);
}

void serve_fairly(State& state, int missing) {
    const Reach reach(state);
    for (int free_cells = count_free_cells(state); free_cells > 0 && missing > 0; --missing) {
        Food food = next_food(state, free_cells);
        const auto cell = fair_place(state, food.cell, reach);
        if (!cell) {
            return;
        }
        food.cell = *cell;
        ++state.foods_placed;
        serve(state, food, reach);
        free_cells = state.pieces.empty() ? free_cells - 1 : count_free_cells(state);
    }
}

void dress(State& state, Cell cell) {
    for_each_rule(state.rules.modes, [&](const ModeRule& rule) { rule.dress_food(state, cell); });
}

bool is_wanted_by_heads(const Piece& piece) {
    return piece.kind.role == PieceRole::serving || piece.kind == piece_kinds::key;
}

}  // namespace

void stock_board(State& state) {
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    replenish_food(state);
    for_each_rule(state, [&state](const ModeRule& rule) { rule.start(state); });
}

void replenish_food(State& state) {
    const int servings = count_servings(state);
    if (servings == 0 && !state.items.empty() && count_free_cells(state) == 0) {
        remove_all_items(state);  // Nothing may stand between a snake and the last cells.
    }
    int missing = food_quota(state) - servings;
    if (missing <= 0 || (servings > 0 && any_rule(state, &ModeRule::serves_in_batches))) {
        return;
    }
    if (!is_plain(state)) {
        serve_fairly(state, missing);
        return;
    }
    for (int free_cells = count_free_cells(state); free_cells > 0 && missing > 0; --missing) {
        put_food(state, next_food(state, free_cells--));
        ++state.foods_placed;
    }
}

bool suits_food(const State& state, Cell cell, const Reach& reach) {
    return reach.has(cell) && is_bare(state, cell);
}

void serve(State& state, const Food& food, const Reach& reach) {
    put_food(state, food);
    const auto is_unwrapped = [&] { return state.grid[food.cell] == Tile::food; };
    for_each_rule(state.rules.modes, [&](const ModeRule& rule) {
        if (is_unwrapped()) {
            rule.wrap_food(state, food.cell, reach);
        }
    });
    if (is_unwrapped()) {
        dress(state, food.cell);
    }
}

void unwrap_food(State& state, Cell cell) {
    Random random = random_for(state, RandomStream::food, -1 - state.grid.index(cell));
    put_food(state, {cell, choose_fruit(state, random)});
    dress(state, cell);
}

Fruit choose_fruit(const State& state, Random& random) {
    return state.rules.mixed_fruit ? fruits[random.below(fruits.size())] : Fruit::apple;
}

void withdraw_food_if_cut_off(State& state) {
    const bool is_shut_away_on_purpose = state.rules.food == 0 || state.placed_modes.any();
    if (!state.rules.modes.any() || is_shut_away_on_purpose ||
        state.steps % steps_across(state) != 0 ||
        std::ranges::none_of(state.snakes, &Snake::alive)) {
        return;
    }
    const Reach reach(state);
    const auto is_cut_off = [&](const auto& thing) {
        return !reach.touches(thing.cell) || stops_the_twin(state, thing.cell);
    };
    const auto is_lost = [&](const Piece& piece) {
        return is_wanted_by_heads(piece) && is_cut_off(piece);
    };
    // One food that can be had is enough, unless it must wait for another.
    const bool all_are_needed = any_rule(state, &ModeRule::serves_in_batches);
    const bool food_is_lost =
        all_are_needed ? std::ranges::any_of(state.food, is_cut_off)
                       : !state.food.empty() && std::ranges::all_of(state.food, is_cut_off);
    if (food_is_lost || std::ranges::any_of(state.pieces, is_lost)) {
        remove_all_food(state);
        remove_pieces(state, is_wanted_by_heads);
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

}  // namespace snake
