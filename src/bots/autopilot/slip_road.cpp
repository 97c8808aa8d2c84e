#include "bots/autopilot/slip_road.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/autopilot/traffic.hpp"

namespace snake::bots::pilot {
namespace {

/// A loop of streets over three rows that meets the cells of the middle one in their order: it
/// weaves through the upper two and comes back along the last. An odd width leaves out the corner.
std::vector<Cell> weaving_loop(int width) {
    std::vector<Cell> loop;
    if (width % 2 == 1) {
        loop.push_back({0, 1});
    }
    for (int x = width % 2; x < width; x += 2) {
        loop.insert(loop.end(), {{x, 1}, {x, 0}, {x + 1, 0}, {x + 1, 1}});
    }
    for (int x = width - 1; x >= 0; --x) {
        loop.push_back({x, 2});
    }
    return loop;
}

std::vector<Cell> transposed(std::vector<Cell> cells) {
    for (Cell& cell : cells) {
        std::swap(cell.x, cell.y);
    }
    return cells;
}

/// If the loop meets the segments in their order, its next cell is free or the tail's, and that
/// stays so.
std::optional<Cell> next_in_order(std::vector<Cell> loop, const Grid& grid, const Snake& snake) {
    std::rotate(loop.begin(), std::ranges::find(loop, snake.head()), loop.end());
    auto place = loop.rbegin();
    for (int index = 1; index < snake.length(); ++index) {
        place = std::find(place, loop.rend(), snake.body[index].cell);
    }
    const bool in_order = loop.front() == snake.head() && place != loop.rend();
    return in_order && way_to(grid, snake, loop[1]) ? std::optional(loop[1]) : std::nullopt;
}

}  // namespace

std::optional<Cell> slip_road_move(const Grid& grid, const Snake& snake) {
    constexpr int rows = 3;
    const auto [width, height] = grid.size();
    std::vector<std::vector<Cell>> loops;
    if (grid.edges() == Edges::walls && height == rows) {
        loops.push_back(weaving_loop(width));
    }
    if (grid.edges() == Edges::walls && width == rows) {
        loops.push_back(transposed(weaving_loop(height)));
    }
    for (const std::vector<Cell>& loop : loops) {
        for (const auto& one_way : {loop, std::vector(loop.rbegin(), loop.rend())}) {
            if (const auto cell = next_in_order(one_way, grid, snake)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

}  // namespace snake::bots::pilot
