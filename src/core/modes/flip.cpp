#include <algorithm>

#include "core/mode_rule.hpp"

namespace snake {
namespace {

class Flip final : public ModeRule {
    /// The player needs a moment to find the other end.
    std::chrono::microseconds step_length(const State& state,
                                          std::chrono::microseconds plain) const override {
        const bool lone_flip =
            state.snakes.size() == 1 && state.snakes.front().gait == Gait::flipped;
        return lone_flip ? 3 * plain : plain;
    }

    void after_move(State& /*state*/, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.meals > 0) {
                *move.snake = turned_round(*move.snake);
                move.snake->gait = Gait::flipped;
            }
        }
    }
};

}  // namespace

Snake turned_round(Snake snake) {
    auto& body = snake.body;
    std::ranges::reverse(body);
    for (std::size_t index = 0; index < body.size(); ++index) {
        body[index].entered = opposite(body[std::min(index + 1, body.size() - 1)].entered);
    }
    snake.heading = body.front().entered;
    return snake;
}
const ModeRule& flip_rule() {
    static constexpr Flip rule;
    return rule;
}

}  // namespace snake
