#include "core/more_starts.hpp"

#include <tuple>

#include "core/cells.hpp"

namespace snake {
namespace {

constexpr int good_run = 5;
constexpr int good_gap = 3;

Start half_turned(BoardSize board, Start start) {
    return {{board.width - 1 - start.head.x, board.height - 1 - start.head.y},
            opposite(start.heading)};
}

/// Takes the cells that a snake there needs for its body and its first steps.
void reserve(Grid& grid, Start start) {
    for (const Direction way : {start.heading, opposite(start.heading)}) {
        Cell cell = start.head;
        for (int run = free_run(grid, {cell, way}, good_gap); run > 0; --run) {
            cell = *grid.neighbour(cell, way);
            grid[cell] = Tile::item;
        }
    }
    grid[start.head] = Tile::snake;
}

std::optional<Start> loneliest_start(const Grid& grid, const std::vector<Start>& others) {
    std::optional<Start> best;
    std::tuple<int, int, int> best_merit;
    for (const Cell cell : grid.find_all(Tile::free)) {
        int gap = grid.size().area();
        for (const Start other : others) {
            gap = std::min(gap, distance(grid, cell, other.head));
        }
        for (const Direction way : directions) {
            const std::tuple merit{free_run(grid, {cell, way}, good_run),
                                   free_run(grid, {cell, opposite(way)}, good_gap), gap};
            if (!best || merit > best_merit) {
                best = {cell, way};
                best_merit = merit;
            }
        }
    }
    return best;
}

}  // namespace

std::vector<Start> with_more_starts(std::vector<Start> starts, const Grid& grid, int count) {
    Grid left = grid;
    for (const Start start : starts) {
        reserve(left, start);
    }
    while (std::ssize(starts) < count) {
        std::optional next = half_turned(grid.size(), starts.back());
        if (left[next->head] != Tile::free || free_run(grid, *next, good_gap) < good_gap) {
            next = loneliest_start(left, starts);
        }
        if (!next) {
            break;
        }
        starts.push_back(*next);
        reserve(left, *next);
    }
    return starts;
}

}  // namespace snake
