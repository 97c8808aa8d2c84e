#include <algorithm>

#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_pick_up = 3;
constexpr std::array pick_ups{ItemKind::slow, ItemKind::twice, ItemKind::pass, ItemKind::trim};

void use_powers(State& state, const Move& move) {
    Snake& snake = *move.snake;
    if (snake.has(ItemKind::twice)) {
        snake.score += snake.score - move.score_before;
    }
    for (std::size_t power = 0; power < powers.size(); ++power) {
        int& left = snake.power_left[power];
        left = move.took(powers[power]) ? power_steps : std::max(left - 1, 0);
    }
    if (move.took(ItemKind::trim)) {
        shorten(state, snake, (snake.length() + 2) / 3);
    }
}

class Powerups final : public ModeRule {
    std::chrono::microseconds step_length(const State& state,
                                          std::chrono::microseconds plain) const override {
        const auto slows = [](const Snake& snake) {
            return snake.alive && snake.has(ItemKind::slow);
        };
        return std::ranges::any_of(state.snakes, slows) ? plain * 3 / 2 : plain;
    }

    void check_entry(const State& /*state*/, const Snake& snake, Direction /*way*/,
                     Destination& to) const override {
        if (to.tile == Tile::snake && snake.has(ItemKind::pass) &&
            std::ranges::count(snake.body, to.cell, &Segment::cell) > 0) {
            to.passage = Passage::open;
        }
    }

    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            use_powers(state, move);
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        if (step.reached_every(foods_for_a_pick_up, state)) {
            const ItemKind kind =
                pick_ups[random_for(state, RandomStream::pick_up).below(pick_ups.size())];
            place_item(state, kind, steps_across(state) * 3 / 2);
        }
    }
};

}  // namespace

const ModeRule& powerups_rule() {
    static constexpr Powerups rule;
    return rule;
}

}  // namespace snake
