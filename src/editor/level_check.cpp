#include "editor/level_check.hpp"

#include <algorithm>

#include "snake/queries.hpp"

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

State starting_state(Setup setup) {
    setup.rules.food = 1;
    try {
        if (setup.rules.modes.any() && !setup.starts.empty()) {
            initial_state(setup);  // A mode may need more room than the snake does.
        }
        setup.rules.modes = {};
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

LevelCheck::LevelCheck(const EditableLevel& level)
    : state(starting_state(level.to_level().setup)),
      has_start(!level.starts().empty()),
      unreachable(static_cast<int>(std::ranges::count(state.grid.tiles(), Tile::sealed))) {
    for (const Start& start : level.starts()) {
        const Snake snake{.body = {{start.head, start.heading}}, .heading = start.heading};
        if (destination(state, snake, start.heading).tile == Tile::wall) {
            blocked_starts.push_back(start.head);
        }
    }
}

std::optional<Flaw> LevelCheck::flaw() const {
    if (!playable()) {
        return has_start ? Flaw::no_room : Flaw::no_start;
    }
    if (!blocked_starts.empty()) {
        return Flaw::blocked_start;
    }
    return unreachable > 0 ? std::optional(Flaw::unreachable) : std::nullopt;
}

}  // namespace snake::editor
