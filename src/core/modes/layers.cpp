#include <algorithm>
#include <vector>

#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int most_in_a_layer = 48;

Piece faint_food_at(Cell cell, Fruit fruit) {
    return {.kind = piece_kinds::faint_food, .cell = cell, .value = static_cast<int>(fruit)};
}

void stock_the_faint_layer(State& state, const Reach& reach) {
    const int there = count_pieces(state, piece_kinds::faint_food);
    if (there > 0 && any_rule(state, &ModeRule::serves_in_batches)) {
        return;
    }
    for (int missing = food_quota(state) - there; missing > 0; --missing) {
        Random random = random_for(state, RandomStream::layer, missing);
        const Fruit fruit = choose_fruit(state, random);
        const auto cell = choose_free_cell(
            state, random, [&](Cell free) { return suits_food(state, free, reach); });
        if (!cell) {
            return;
        }
        lay_piece(state, faint_food_at(*cell, fruit));
    }
}

/// A faint food that something lies on is lost, and served again elsewhere.
void swap_food(State& state) {
    const std::vector<Food> was_solid = state.food;
    std::vector<Piece> was_faint;
    std::ranges::copy_if(state.pieces, std::back_inserter(was_faint),
                         [](const Piece& piece) { return piece.kind == piece_kinds::faint_food; });
    remove_all_food(state);
    remove_pieces(state, [](const Piece& piece) { return piece.kind == piece_kinds::faint_food; });
    for (const Food& food : was_solid) {
        if (count_pieces(state, piece_kinds::faint_food) < most_in_a_layer) {
            lay_piece(state, faint_food_at(food.cell, food.fruit));
        }
    }
    const Reach reach(state);
    const bool in_batches = any_rule(state, &ModeRule::serves_in_batches);
    for (const Piece& piece : was_faint) {
        if (state.grid[piece.cell] == Tile::free && reach.has(piece.cell) &&
            (in_batches || count_servings(state) < food_quota(state))) {
            ++state.foods_placed;
            serve(state, {piece.cell, fruits[*piece.value]}, reach);
        }
    }
    stock_the_faint_layer(state, reach);
}

/// What is faint and lies by a head stays so.
void swap_segments(const State& state, std::deque<Segment>& body) {
    for (Segment& segment : body) {
        segment.faint = !segment.faint || is_near_a_head(state, segment.cell);
    }
}

class Layers final : public ModeRule {
    int food_wanted(const State& /*state*/, int plain) const override {
        return std::min(plain, most_in_a_layer);
    }

    void start(State& state) const override { stock_the_faint_layer(state, Reach(state)); }

    void check_entry(const State& state, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        const auto is_solid_there = [&to](const Snake& snake) {
            return snake.alive && std::ranges::any_of(snake.body, [&to](const Segment& segment) {
                       return segment.cell == to.cell && !segment.faint;
                   });
        };
        if (to.tile == Tile::snake && std::ranges::none_of(state.snakes, is_solid_there)) {
            to.passage = Passage::open;
        }
    }

    /// Two meals in one step swap the layers twice.
    void spawn(State& state, const StepResult& step) const override {
        if (step.meals(state) % 2 == 0) {
            return;
        }
        for (const Move& move : step.survivors) {
            swap_segments(state, move.snake->body);
            move.snake->body.front().faint = false;
        }
        for (Echo& echo : state.echoes) {
            swap_segments(state, echo.track);
            swap_segments(state, echo.body);
        }
        swap_food(state);
    }
};

}  // namespace

const ModeRule& layers_rule() {
    static constexpr Layers rule;
    return rule;
}

}  // namespace snake
