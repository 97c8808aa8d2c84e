#include "core/items.hpp"
#include "core/modes/facts.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_bonus = 5;

class Bonus final : public Rule {
    void settle(State& /*state*/, const Aftermath& step) const override {
        for (const Outcome& outcome : step.outcomes) {
            if (outcome.took(ItemKind::bonus)) {
                outcome.snake->score += bonus_points(*outcome.item);
                step.events.gained[outcome.seat] = true;
            }
        }
    }

    void furnish(State& state, const Aftermath& step) const override {
        if (step.reached_every(foods_for_a_bonus, state)) {
            place_item(state, ItemKind::bonus, crossing_steps(state));
        }
    }
};

}  // namespace

int bonus_points(const Item& bonus) {
    constexpr int most_foods = 10;
    return points_per_food * (1 + (most_foods * bonus.steps_left - 1) / bonus.lifetime);
}
const Rule& bonus_rule() {
    static constexpr Bonus rule;
    return rule;
}

}  // namespace snake
