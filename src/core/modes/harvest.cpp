#include <algorithm>

#include "core/board.hpp"

namespace snake {
namespace {

constexpr int foods_in_a_harvest = 24;

class Harvest final : public ModeRule {
    int food_wanted(const State& state, int plain) const override {
        return state.foods_eaten == 0 ? plain : std::max(plain, foods_in_a_harvest);
    }

    void dress_food(State& state, Cell cell) const override {
        if (state.foods_eaten == 0) {
            lay_piece(state, {piece_kinds::basket, cell});
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        if (step.eaten_before == 0 && state.foods_eaten > 0) {
            remove_pieces(state,
                          [](const Piece& piece) { return piece.kind == piece_kinds::basket; });
        }
    }
};

}  // namespace

const ModeRule& harvest_rule() {
    static constexpr Harvest rule;
    return rule;
}

}  // namespace snake
