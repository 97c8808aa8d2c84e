#include "core/reach.hpp"

#include <algorithm>

namespace snake {

Reach::Reach(const State& state) : grid_(state.grid) {
    const bool is_mirrored = state.rules.modes.has(Mode::mirror);
    std::vector<Cell> obstacles;
    for (const Piece& piece : state.pieces) {
        // A level's bridge may be the only way across.
        const bool is_a_way =
            state.placed_modes.has(Mode::bridges) && piece.kind == piece_kinds::bridge;
        if (piece.kind.is_obstacle() && !is_a_way) {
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
    const auto [width, height] = grid_.size();
    const auto enter = [&](Cell cell) {
        if (at(cell) == Place::unreached) {
            at(cell) = Place::reached;
            frontier.push_back(cell);
        }
    };
    const bool has_warps = !grid_.warps().empty();
    std::size_t next = 0;
    while (next < frontier.size()) {
        const auto [x, y] = frontier[next++];
        // Most cells are plain, and asking the grid about those would take several times as long.
        if (!has_warps && x > 0 && y > 0 && x < width - 1 && y < height - 1) {
            enter({x, y - 1});
            enter({x + 1, y});
            enter({x, y + 1});
            enter({x - 1, y});
        } else if (grid_[{x, y}] == Tile::warp) {  // Its exit may be anywhere.
            std::ranges::replace(places_, Place::unreached, Place::reached);
            return;
        } else {
            for (const Direction way : directions) {
                enter(grid_.destination({x, y}, way).value_or(Cell{x, y}));
            }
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
