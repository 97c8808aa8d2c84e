#include "bots/autopilot/joining.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/autopilot/street_occupancy.hpp"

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

/// No street runs along the middle of three walled rows. This is the next cell of a safe way from
/// there onto the streets, or nothing on another board or for a snake that lies otherwise.
std::optional<Cell> move_off_middle_row(const Grid& grid, const Snake& snake) {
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

std::vector<Cell> open_moves(const Grid& grid, const Snake& snake) {
    std::vector<Cell> moves;
    for (const Direction way : directions) {
        const auto cell = grid.neighbour(snake.head(), way);
        if (cell && way_to(grid, snake, *cell) == way &&
            (grid[*cell] != Tile::snake || *cell == snake.body.back().cell)) {
            moves.push_back(*cell);
        }
    }
    return moves;
}

/// Whether a head that goes to `first` can reach some cell of the body after the tail has left it.
bool catches_tail(const Streets& streets, const Grid& grid, const Snake& snake, Cell first) {
    std::vector<int> opens(streets.nowhere() + 1);
    int stay = snake.length();
    for (const Segment& segment : snake.body) {
        opens[grid.index(segment.cell)] = stay--;
    }
    struct Visit {
        Node node;
        int tail_moves;
    };
    std::vector<Visit> visits{{grid.index(first), grid[first] == Tile::food ? 0 : 1}};
    if (std::exchange(opens[visits.front().node], never) > 0) {
        return true;
    }
    for (std::size_t done = 0; done < visits.size(); ++done) {
        const Visit visit = visits[done];
        for (const Node side : streets.sides[visit.node]) {
            if (side == streets.nowhere() || opens[side] > visit.tail_moves + 1) {
                continue;
            }
            if (std::exchange(opens[side], never) > 0) {
                return true;
            }
            visits.push_back({side, visit.tail_moves + (grid.tiles()[side] == Tile::food ? 0 : 1)});
        }
    }
    return false;
}

}  // namespace

std::vector<Cell> street_moves(const Streets& streets, const Grid& grid, const Snake& snake) {
    std::vector<Cell> moves = open_moves(grid, snake);
    const Node head = streets.node_of(grid, snake.head());
    std::erase_if(moves, [&](Cell cell) {
        const Node node = streets.node_of(grid, cell);
        // Only one of the twin cells may be taken at a time, and the tail has the first claim.
        const Cell tail = snake.body.back().cell;
        return !streets.leads(head, node) || (cell != tail && node == streets.node_of(grid, tail));
    });
    return moves;
}

std::optional<Cell> joining_move(const Streets& streets, const Grid& grid, const Snake& snake,
                                 RandomEngine& random) {
    if (const auto cell = move_off_middle_row(grid, snake)) {
        return cell;
    }
    for (auto moves : {street_moves(streets, grid, snake), open_moves(grid, snake)}) {
        std::erase_if(moves, [&](Cell cell) { return !catches_tail(streets, grid, snake, cell); });
        if (!moves.empty()) {
            return moves[random() % moves.size()];
        }
    }
    return std::nullopt;
}

}  // namespace snake::bots::pilot
