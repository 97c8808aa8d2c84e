#include "core/cells.hpp"
#include "core/items.hpp"
#include "core/modes/facts.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_pick_up = 3;
constexpr std::array pick_ups{ItemKind::slow, ItemKind::twice, ItemKind::pass, ItemKind::trim};

void use_powers(State& state, const Outcome& outcome, Events& events) {
    Snake& snake = *outcome.snake;
    if (snake.has(ItemKind::twice)) {
        snake.score += snake.score - outcome.score_before;
    }
    for (std::size_t power = 0; power < powers.size(); ++power) {
        int& left = snake.power_left[power];
        left = outcome.took(powers[power]) ? power_steps : std::max(left - 1, 0);
    }
    if (outcome.took(ItemKind::trim)) {
        shorten(state, snake, (snake.length() + 2) / 3);
    }
    if (outcome.item && std::ranges::count(pick_ups, outcome.item->kind) > 0) {
        events.gained[outcome.seat] = true;
    }
}

class Powerups final : public Rule {
    std::chrono::microseconds pace(const State& state,
                                   std::chrono::microseconds plain) const override {
        const auto slows = [](const Snake& snake) {
            return snake.alive && snake.has(ItemKind::slow);
        };
        return std::ranges::any_of(state.snakes, slows) ? plain * 3 / 2 : plain;
    }

    void judge(const State& /*state*/, std::span<Move> moves) const override {
        for (Move& move : moves) {
            if (move.fate == Fate::blocked && move.snake->has(ItemKind::pass) &&
                std::ranges::count(move.snake->body, move.target, &Segment::cell) > 0) {
                move.fate = Fate::moves;
            }
        }
    }

    void settle(State& state, const Aftermath& step) const override {
        for (const Outcome& outcome : step.outcomes) {
            use_powers(state, outcome, step.events);
        }
    }

    void furnish(State& state, const Aftermath& step) const override {
        if (step.reached_every(foods_for_a_pick_up, state)) {
            const ItemKind kind = pick_ups[chance(state, Draw::pick_up).below(pick_ups.size())];
            place_item(state, kind, crossing_steps(state) * 3 / 2);
        }
    }
};

}  // namespace

const Rule& powerups_rule() {
    static constexpr Powerups rule;
    return rule;
}

}  // namespace snake
