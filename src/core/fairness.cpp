#include "core/fairness.hpp"

#include <algorithm>

#include "core/board.hpp"

namespace snake {
namespace {

/// With mirror, where the twin's head is when the snake's is on `cell`.
std::optional<Cell> image_of(const State& state, Cell cell) {
    return state.rules.modes.has(Mode::mirror) ? std::optional(half_turned(state.grid.size(), cell))
                                               : std::nullopt;
}

bool is_obstacle(const Piece& piece) {
    return piece.kind.role == PieceRole::obstacle || piece.kind.role == PieceRole::serving;
}

bool is_solid_food(const State& state, Cell cell) {
    return state.grid[cell] == Tile::food &&
           std::ranges::any_of(state.pieces, [cell](const Piece& piece) {
               return piece.cell == cell && is_obstacle(piece);
           });
}

bool is_filled(const State& state, Cell cell) {
    return state.grid[cell] == Tile::wall || state.grid[cell] == Tile::piece ||
           is_solid_food(state, cell);
}

/// Whether a head will have to come to what lies there, though it cannot pass through now.
bool needs_an_approach(const State& state, Cell cell) {
    if (state.grid[cell] != Tile::piece) {
        return is_solid_food(state, cell);
    }
    const PieceKind kind = piece_at(state, cell).kind;
    return kind.role == PieceRole::serving || kind == piece_kinds::key;
}

/// If a cell's passable neighbours are joined by way of the eight cells around it, then any path
/// through it can go round it instead.
bool can_be_passed_round(const State& state, Cell cell) {
    const Grid& grid = state.grid;
    int sides = 0;
    int joins = 0;
    for (const Direction direction : directions) {
        const auto side = grid.neighbour(cell, direction);
        if (is_passable(state, side)) {
            ++sides;
            const Direction next = clockwise(direction);
            const bool joined = is_passable(state, grid.neighbour(*side, next)) &&
                                is_passable(state, grid.neighbour(cell, next));
            joins += joined ? 1 : 0;
        }
    }
    return sides - joins <= 1;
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

bool is_passable(const State& state, std::optional<Cell> cell) {
    if (!cell || !is_open(state.grid[*cell]) || is_filled(state, *cell)) {
        return false;
    }
    const auto image = image_of(state, *cell);
    return !image || (image != cell && !is_filled(state, *image));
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
    if (!next || state.grid[*next] != Tile::free) {
        return false;
    }
    // The food that is moving still fills one of the four sides.
    constexpr int other_sides = 3;
    return !is_solid_food(state, food.cell) ||
           (!is_near_a_head(state, *next) && count_exits(state, *next) == other_sides &&
            can_be_passed_round(state, *next) && !serves_a_warp(state.grid, *next));
}

void soften_by_flipped_heads(State& state, PieceKind solid, PieceKind soft) {
    if (std::ranges::count(state.snakes, Gait::flipped, &Snake::gait) == 0) {
        return;
    }
    for (Piece& piece : state.pieces) {
        if (piece.kind == solid && is_near_a_head(state, piece.cell)) {
            change_piece(state, piece, soft);
        }
    }
}

Reach::Reach(const State& state) : grid_(state.grid) {
    const bool is_mirrored = state.rules.modes.has(Mode::mirror);
    std::vector<Cell> obstacles;
    for (const Piece& piece : state.pieces) {
        if (is_obstacle(piece)) {
            obstacles.push_back(piece.cell);
        }
    }
    if (is_mirrored) {
        const BoardSize board = grid_.size();
        const std::vector walls = grid_.find_all(Tile::wall);
        obstacles.insert(obstacles.end(), walls.begin(), walls.end());
        for (std::size_t index = obstacles.size(); index-- > 0;) {
            obstacles.push_back(half_turned(board, obstacles[index]));
        }
        if (const Cell centre{board.width / 2, board.height / 2};
            half_turned(board, centre) == centre) {
            obstacles.push_back(centre);
        }
    }
    if (obstacles.empty()) {
        return;
    }
    places_.resize(grid_.size().area());
    std::ranges::transform(grid_.tiles(), places_.begin(), [](Tile tile) {
        return tile == Tile::wall ? Place::shut : Place::unreached;
    });
    for (const Cell cell : obstacles) {
        at(cell) = Place::shut;
    }
    flood(state);
    drop_dead_ends(obstacles);
}

bool Reach::touches(Cell cell) const {
    const auto is_beside = [&](Direction way) {
        const auto side = grid_.neighbour(cell, way);
        return side && has(*side);
    };
    return has(cell) || (at(cell) == Place::shut && std::ranges::any_of(directions, is_beside));
}

void Reach::flood(const State& state) {
    std::vector<Cell> frontier;
    frontier.reserve(places_.size());
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            at(snake.head()) = Place::reached;
            frontier.push_back(snake.head());
        }
    }
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Cell cell = frontier[next];
        for (const Direction way : directions) {
            const auto side = grid_.destination(cell, way);
            if (!side || at(*side) != Place::unreached) {
                continue;
            }
            if (grid_[*side] == Tile::warp) {  // Its exit may be anywhere.
                std::ranges::replace(places_, Place::unreached, Place::reached);
                return;
            }
            at(*side) = Place::reached;
            frontier.push_back(*side);
        }
    }
    if (state.rules.modes.has(Mode::mirror)) {
        for (const Cell cell : frontier) {
            at(half_turned(grid_.size(), cell)) = Place::reached;
        }
    }
}

/// An obstacle that goes can leave a blind alley among the others.
void Reach::drop_dead_ends(const std::vector<Cell>& obstacles) {
    const auto is_dead_end = [this](Cell cell) {
        return std::ranges::count_if(directions, [&](Direction way) {
                   const auto side = grid_.destination(cell, way);
                   return side && at(*side) == Place::reached;
               }) < 2;
    };
    for (std::vector<Cell> left = obstacles; !left.empty();) {
        const Cell cell = left.back();
        left.pop_back();
        for (const Direction way : directions) {
            const auto side = grid_.neighbour(cell, way);
            if (side && at(*side) == Place::reached && is_dead_end(*side)) {
                at(*side) = Place::unreached;
                left.push_back(*side);
            }
        }
    }
}

}  // namespace snake
