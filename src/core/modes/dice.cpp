#include "core/board.hpp"

namespace snake {
namespace {

/// It stays the same from one batch to the next, so that the last food can show it.
int next_throw(const State& state) {
    constexpr int faces = 6;
    const auto stream = static_cast<std::uint64_t>(RandomStream::die);
    return 1 + Random(state.seed ^ scramble(stream), state.foods_placed).below(faces);
}

/// With layers the other layer's food comes next, so a die would tell a lie.
void show_the_throw(State& state) {
    const int last_foods = state.rules.modes.has(Mode::portals) ? 2 : 1;
    const bool are_last =
        count_servings(state) == std::ssize(state.food) && std::ssize(state.food) <= last_foods;
    remove_pieces(state, [](const Piece& piece) { return piece.kind == piece_kinds::die; });
    if (are_last && !state.rules.modes.has(Mode::layers)) {
        for (const Food& food : state.food) {
            lay_piece(state,
                      {.kind = piece_kinds::die, .cell = food.cell, .value = next_throw(state)});
        }
    }
}

class Dice final : public ModeRule {
    int food_wanted(const State& state, int /*plain*/) const override {
        return state.foods_eaten == 0 ? 1 : next_throw(state);
    }

    bool serves_in_batches() const override { return true; }

    void dress_food(State& state, Cell /*cell*/) const override { show_the_throw(state); }

    void spawn(State& state, const StepResult& /*step*/) const override { show_the_throw(state); }
};

}  // namespace

const ModeRule& dice_rule() {
    static constexpr Dice rule;
    return rule;
}

}  // namespace snake
