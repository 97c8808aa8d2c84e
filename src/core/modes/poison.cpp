#include "core/cells.hpp"
#include "core/food.hpp"
#include "core/items.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

constexpr int segments_lost = 3;
constexpr int foods_for_one_more = 4;
constexpr int least_cells_for_each = 60;

void spread_poison(State& state) {
    const int wanted = 1 + std::min(state.foods_eaten / foods_for_one_more,
                                    state.open_cells / least_cells_for_each);
    if (std::ranges::count(state.items, ItemKind::poison, &Item::kind) < wanted &&
        count_free_cells(state) > food_quota(state)) {
        // Each rots away, so none blocks a corridor for good.
        place_item(state, ItemKind::poison, 2 * crossing_steps(state));
    }
}

class Poison final : public Rule {
    void start(State& state) const override { spread_poison(state); }

    void settle(State& state, const Aftermath& step) const override {
        for (const Outcome& outcome : step.outcomes) {
            if (outcome.took(ItemKind::poison)) {
                shorten(state, *outcome.snake, segments_lost);
                outcome.snake->score = std::max(outcome.snake->score - points_per_food, 0);
                step.events.poisoned[outcome.seat] = true;
            }
        }
    }

    void furnish(State& state, const Aftermath& /*step*/) const override { spread_poison(state); }
};

}  // namespace

const Rule& poison_rule() {
    static constexpr Poison rule;
    return rule;
}

}  // namespace snake
