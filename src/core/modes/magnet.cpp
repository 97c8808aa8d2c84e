#include <algorithm>
#include <tuple>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int steps_for_a_drift = 2;

class Magnet final : public ModeRule {
    void spawn(State& state, const StepResult& step) const override {
        if (state.steps % steps_for_a_drift == 0 && !step.survivors.empty()) {
            for (Food& food : state.food) {
                if (const auto way = drift_of(state, food)) {
                    move_food(state, food, *way);
                }
            }
        }
    }
};

}  // namespace

/// It gets into the head's lane first, so that it comes to meet the snake and does not slip by.
std::optional<Direction> drift_of(const State& state, const Food& food) {
    const Snake& nearest = *std::ranges::min_element(state.snakes, {}, [&](const Snake& snake) {
        return std::tuple(!snake.alive, distance(state.grid, snake.head(), food.cell),
                          snake.head());
    });
    const int gap = distance(state.grid, nearest.head(), food.cell);
    const Direction ahead = nearest.heading;
    for (const Direction way : {clockwise(ahead), anticlockwise(ahead), opposite(ahead), ahead}) {
        const auto next = state.grid.neighbour(food.cell, way);
        if (next && distance(state.grid, nearest.head(), *next) < gap &&
            may_move_food(state, food, way)) {
            return way;
        }
    }
    return std::nullopt;
}

const ModeRule& magnet_rule() {
    static constexpr Magnet rule;
    return rule;
}

}  // namespace snake
