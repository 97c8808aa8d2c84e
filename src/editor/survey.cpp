#include "editor/survey.hpp"

#include <algorithm>

namespace snake::editor {
namespace {

State without_snake(const Setup& setup) {
    State state{.rules = setup.rules, .grid = {setup.rules.board, setup.rules.edges}};
    for (const Cell wall : setup.walls) {
        state.grid[wall] = Tile::wall;
    }
    state.grid.set_warps(setup.warps);
    return state;
}

State opening_state(Setup setup) {
    setup.rules.modes = {};
    setup.rules.food = 1;
    try {
        State state = setup.starts.empty() ? without_snake(setup) : initial_state(setup);
        for (const Food& food : state.food) {
            state.grid[food.cell] = Tile::free;
        }
        state.food.clear();
        return state;
    } catch (const SetupError&) {
        return without_snake(setup);
    }
}

}  // namespace

Survey::Survey(const Plan& plan)
    : state(opening_state(plan.level().setup)),
      has_start(!plan.starts().empty()),
      unreachable(static_cast<int>(std::ranges::count(state.grid.tiles(), Tile::sealed))) {
    for (const Start& start : plan.starts()) {
        const auto ahead = state.grid.destination(start.head, start.heading);
        if (!ahead || state.grid[*ahead] == Tile::wall) {
            blocked_starts.push_back(start.head);
        }
    }
}

std::optional<Flaw> Survey::flaw() const {
    if (!playable()) {
        return has_start ? Flaw::no_room : Flaw::no_start;
    }
    if (!blocked_starts.empty()) {
        return Flaw::blocked_start;
    }
    return unreachable > 0 ? std::optional(Flaw::unreachable) : std::nullopt;
}

}  // namespace snake::editor
