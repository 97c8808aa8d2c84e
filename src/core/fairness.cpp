#include "core/fairness.hpp"

#include <algorithm>

#include "core/board.hpp"

namespace snake {
namespace {

/// The piece or badge that stands in the way there, if any does. What goes by itself, as a hedge
/// does, is none.
const Piece* obstacle_on(const State& state, Cell cell) {
    if (state.grid[cell] != Tile::piece && state.grid[cell] != Tile::food) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(state.pieces, [cell](const Piece& piece) {
        return piece.cell == cell && piece.kind.is_obstacle();
    });
    return found != state.pieces.end() ? &*found : nullptr;
}

bool is_filled(const State& state, Cell cell) {
    return state.grid[cell] == Tile::wall || obstacle_on(state, cell) != nullptr;
}

/// Whether a head will have to come to what lies there, though it cannot pass through now.
bool needs_an_approach(const State& state, Cell cell) {
    const Piece* piece = obstacle_on(state, cell);
    return piece != nullptr &&
           (piece->kind.role == PieceRole::serving || piece->kind.tile == Tile::food);
}

/// If a cell's passable neighbours are joined by way of the eight cells around it, then any path
/// through it can go round it instead.
template <typename Passable>
bool can_be_passed_round(const Grid& grid, Cell cell, Passable passable) {
    int sides = 0;
    int joins = 0;
    for (const Direction direction : directions) {
        const auto side = grid.neighbour(cell, direction);
        if (passable(side)) {
            ++sides;
            const Direction next = clockwise(direction);
            const bool joined =
                passable(grid.neighbour(*side, next)) && passable(grid.neighbour(cell, next));
            joins += joined ? 1 : 0;
        }
    }
    return sides - joins <= 1;
}

/// Both as the board is, and once only its walls are left.
bool can_be_passed_round(const State& state, Cell cell) {
    const Grid& grid = state.grid;
    return can_be_passed_round(
               grid, cell,
               [&grid](std::optional<Cell> any) { return any && is_open(grid[*any]); }) &&
           can_be_passed_round(
               grid, cell, [&state](std::optional<Cell> any) { return is_passable(state, any); });
}

/// Food in a dead end would be death to eat.
bool would_make_a_dead_end(const State& state, Cell cell) {
    return std::ranges::any_of(directions, [&](Direction direction) {
        const auto side = state.grid.neighbour(cell, direction);
        return is_passable(state, side) ? count_exits(state, *side) <= 2
                                        : side && needs_an_approach(state, *side);
    });
}

bool is_near_a_snakes_own_head(const State& state, Cell cell) {
    const auto is_close = [&](const Snake& snake) {
        return snake.alive && distance(state.grid, snake.head(), cell) < reaction_steps;
    };
    return std::ranges::any_of(state.snakes, is_close) || is_ahead_of_a_head(state, cell);
}

}  // namespace

std::optional<Cell> image_of(const State& state, Cell cell) {
    return state.rules.modes.has(Mode::mirror) ? std::optional(half_turned(state.grid.size(), cell))
                                               : std::nullopt;
}

bool is_safe_to_run(const State& state, const Snake& snake, Start start, int cells) {
    std::optional<Cell> cell = start.head;
    for (int run = 0; cell && run <= cells; ++run) {
        if (arrival(state, snake, *cell, start.heading).passage == Passage::blocked) {
            return false;
        }
        cell = state.grid.neighbour(*cell, start.heading);
    }
    return true;
}

bool is_ahead_of_a_head(const State& state, Cell cell) {
    return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
        std::optional<Cell> ahead = snake.head();
        for (int steps = 0; ahead && ahead != cell && steps < reaction_steps; ++steps) {
            ahead = state.grid.destination(*ahead, snake.heading);
        }
        return snake.alive && ahead == cell;
    });
}

bool is_near_a_head(const State& state, Cell cell) {
    const auto image = image_of(state, cell);
    return is_near_a_snakes_own_head(state, cell) ||
           (image && is_near_a_snakes_own_head(state, *image));
}

bool serves_a_warp(const Grid& grid, Cell cell) {
    return std::ranges::any_of(grid.warps(), [&](const Warp& warp) {
        return warp.exit == cell || distance(grid, warp.entry, cell) == 1;
    });
}

bool stops_the_twin(const State& state, Cell cell) {
    const auto image = image_of(state, cell);
    return image && (image == cell || is_filled(state, *image));
}

bool is_passable(const State& state, std::optional<Cell> cell) {
    return cell && is_open(state.grid[*cell]) && !is_filled(state, *cell) &&
           !stops_the_twin(state, *cell);
}

int count_exits(const State& state, Cell cell) {
    return static_cast<int>(std::ranges::count_if(directions, [&](Direction way) {
        return is_passable(state, state.grid.neighbour(cell, way));
    }));
}

bool is_covered(const State& state, Cell cell) {
    bool covered = false;
    for_each_rule(state,
                  [&](const ModeRule& rule) { covered = covered || rule.covers(state, cell); });
    return covered;
}

bool is_bare(const State& state, Cell cell) {
    const auto is_mark_there = [cell](const Piece& piece) {
        return piece.cell == cell && piece.kind.tile == Tile::free;
    };
    return std::ranges::none_of(state.pieces, is_mark_there) && !is_covered(state, cell);
}

bool leaves_a_way(const State& state, Cell cell) {
    return can_be_passed_round(state, cell) && !would_make_a_dead_end(state, cell) &&
           !serves_a_warp(state.grid, cell);
}

bool may_block(const State& state, Cell cell) {
    return !is_near_a_head(state, cell) && leaves_a_way(state, cell) && is_bare(state, cell);
}

bool may_move_food(const State& state, const Food& food, Direction way) {
    const auto next = state.grid.neighbour(food.cell, way);
    if (!next || state.grid[*next] != Tile::free || stops_the_twin(state, *next)) {
        return false;
    }
    // The food that is moving still fills one of the four sides.
    constexpr int other_sides = 3;
    return obstacle_on(state, food.cell) == nullptr ||
           (!is_near_a_head(state, *next) && count_exits(state, *next) == other_sides &&
            can_be_passed_round(state, *next) && !serves_a_warp(state.grid, *next));
}

bool has_just_flipped(const State& state) {
    return std::ranges::count(state.snakes, Gait::flipped, &Snake::gait) > 0;
}

void soften_by_flipped_heads(State& state, PieceKind solid, PieceKind soft) {
    if (!has_just_flipped(state)) {
        return;
    }
    for (Piece& piece : state.pieces) {
        if (piece.kind == solid && is_near_a_head(state, piece.cell)) {
            change_piece(state, piece, soft);
        }
    }
}

}  // namespace snake
