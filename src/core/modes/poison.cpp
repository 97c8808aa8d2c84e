#include <algorithm>

#include "core/board.hpp"
#include "core/serving.hpp"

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
        place_item(state, ItemKind::poison, 2 * steps_across(state));
    }
}

class Poison final : public ModeRule {
    void start(State& state) const override { spread_poison(state); }

    void check_entry(const State& state, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        if (to.tile == Tile::item && item_at(state, to.cell).kind == ItemKind::poison) {
            to.passage = std::max(to.passage, Passage::harmful);
        }
    }

    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.took(ItemKind::poison)) {
                shorten(state, *move.snake, segments_lost);
                move.snake->score = std::max(move.snake->score - points_per_food, 0);
            }
        }
    }

    void spawn(State& state, const StepResult& /*step*/) const override { spread_poison(state); }
};

}  // namespace

const ModeRule& poison_rule() {
    static constexpr Poison rule;
    return rule;
}

}  // namespace snake
