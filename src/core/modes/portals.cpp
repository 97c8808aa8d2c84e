#include <algorithm>

#include "core/board.hpp"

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
    void after_landing(State& state, Move& move, EventList& /*events*/) const override {
        if (move.meals > 0 && move.to.via && state.grid[*move.to.via] == Tile::food) {
            remove_food(state, *move.to.via);
        }
    }
};

}  // namespace

const ModeRule& portals_rule() {
    static constexpr Portals rule;
    return rule;
}

}  // namespace snake
