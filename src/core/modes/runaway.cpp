#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int steps_for_a_move = 3;

/// Straight on where it can, so that a player can cut it off.
void run(State& state, Food& food) {
    Random random = random_for(state, RandomStream::runaway, state.grid.index(food.cell));
    const Direction ahead = food.running.value_or(directions[random.below(directions.size())]);
    const Direction side = random.below(2) == 0 ? clockwise(ahead) : anticlockwise(ahead);
    for (const Direction way : {ahead, side, opposite(side), opposite(ahead)}) {
        if (may_move_food(state, food, way)) {
            move_food(state, food, way);
            return;
        }
    }
}

class Runaway final : public ModeRule {
    void spawn(State& state, const StepResult& /*step*/) const override {
        if (state.steps % steps_for_a_move == 0) {
            for (Food& food : state.food) {
                run(state, food);
            }
        }
    }
};

}  // namespace

const ModeRule& runaway_rule() {
    static constexpr Runaway rule;
    return rule;
}

}  // namespace snake
