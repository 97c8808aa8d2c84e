#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_bonus = 5;

class Bonus final : public ModeRule {
    void after_move(State& /*state*/, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.took(ItemKind::bonus)) {
                move.snake->score += bonus_points(*move.item);
            }
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        if (step.reached_every(foods_for_a_bonus, state)) {
            place_item(state, ItemKind::bonus, steps_across(state));
        }
    }
};

}  // namespace

int bonus_points(const Item& bonus) {
    constexpr int most_foods = 10;
    return points_per_food * (1 + (most_foods * bonus.steps_left - 1) / bonus.lifetime);
}
const ModeRule& bonus_rule() {
    static constexpr Bonus rule;
    return rule;
}

}  // namespace snake
