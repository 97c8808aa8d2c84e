#include "core/modes/facts.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

class Flip final : public Rule {
    /// The player needs a moment to find the other end.
    std::chrono::microseconds pace(const State& state,
                                   std::chrono::microseconds plain) const override {
        const bool lone_flip =
            state.snakes.size() == 1 && state.snakes.front().gait == Gait::flipped;
        return lone_flip ? 3 * plain : plain;
    }

    void settle(State& /*state*/, const Aftermath& step) const override {
        for (const Outcome& outcome : step.outcomes) {
            if (outcome.ate) {
                *outcome.snake = turned_round(*outcome.snake);
                outcome.snake->gait = Gait::flipped;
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
const Rule& flip_rule() {
    static constexpr Flip rule;
    return rule;
}

}  // namespace snake
