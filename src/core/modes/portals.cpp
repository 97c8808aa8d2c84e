#include <algorithm>

#include "core/mode_rule.hpp"

namespace snake {
namespace {

class Portals final : public ModeRule {
    int food_wanted(const State& /*state*/, int plain) const override { return 2 * plain; }

    Cell redirect_move(const State& state, Cell cell, Direction /*way*/) const override {
        if (state.grid[cell] != Tile::food) {
            return cell;
        }
        const auto food = std::ranges::find(state.food, cell, &Food::cell);
        const auto twin =
            twin_index(state.rules.modes, food - state.food.begin(), state.food.size());
        return twin ? state.food[*twin].cell : cell;
    }

    /// The food that the head went into goes with the one that it came out of.
    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.eats() && move.to.via && state.grid[*move.to.via] == Tile::food) {
                state.grid[*move.to.via] = Tile::free;
                state.food.erase(std::ranges::find(state.food, *move.to.via, &Food::cell));
            }
        }
    }
};

}  // namespace

const ModeRule& portals_rule() {
    static constexpr Portals rule;
    return rule;
}

}  // namespace snake
