#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_brick = 2;

class Bricks final : public ModeRule {
    void spawn(State& state, const StepResult& step) const override {
        if (!step.reached_every(foods_for_a_brick, state) ||
            count_free_cells(state) <= food_quota(state)) {
            return;
        }
        const auto cell = find_free_cell(state, random_for(state, RandomStream::brick),
                                         [&state](Cell free) { return may_block(state, free); });
        if (cell) {
            place_piece(state, {piece_kinds::brick, *cell}, step.events);
        }
    }
};

}  // namespace

const ModeRule& bricks_rule() {
    static constexpr Bricks rule;
    return rule;
}

}  // namespace snake
