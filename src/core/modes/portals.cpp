#include "core/modes/facts.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

std::optional<Cell> twin_of(std::span<const Food> food, Cell cell) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(food, cell, &Food::cell) - food.begin());
    const auto twin = twin_index({Mode::portals}, index, food.size());
    return twin ? std::optional(food[*twin].cell) : std::nullopt;
}

class Portals final : public Rule {
    int food_wanted(int plain) const override { return 2 * plain; }

    void aim(const State& state, Move& move) const override {
        if (move.lands_on == Tile::food) {
            move.target = twin_of(state.food, move.target).value_or(move.target);
        }
    }

    void settle(State& state, const Aftermath& step) const override {
        for (const Outcome& outcome : step.outcomes) {
            const auto entry =
                outcome.ate ? twin_of(step.food_before, outcome.snake->head()) : std::nullopt;
            if (entry && state.grid[*entry] == Tile::food) {
                state.grid[*entry] = Tile::free;
                state.food.erase(std::ranges::find(state.food, *entry, &Food::cell));
            }
        }
    }
};

}  // namespace

const Rule& portals_rule() {
    static constexpr Portals rule;
    return rule;
}

}  // namespace snake
