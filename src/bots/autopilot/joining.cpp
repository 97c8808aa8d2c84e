#include "bots/autopilot/joining.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bots/autopilot/street_occupancy.hpp"

namespace snake::bots::pilot {
namespace {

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
/// A comb over three rows keeps to the streets, and meets the middle row's cells in their order.
std::optional<Cell> move_off_middle_row(const Grid& grid, const Snake& snake) {
    constexpr int rows = 3;
    const auto [width, height] = grid.size();
    std::vector<std::vector<Cell>> loops;
    if (grid.edges() == Edges::walls && height == rows) {
        loops.push_back(comb(width, rows));
    }
    if (grid.edges() == Edges::walls && width == rows) {
        loops.push_back(transposed(comb(height, rows)));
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

/// A move after which the head can still catch its tail: one of `wanted` if possible.
std::optional<Cell> careful_move(const Streets& streets, const Grid& grid, const Snake& snake,
                                 const std::vector<Cell>& wanted, RandomEngine& random) {
    for (auto moves : {wanted, open_moves(grid, snake)}) {
        std::erase_if(moves, [&](Cell cell) { return !catches_tail(streets, grid, snake, cell); });
        if (!moves.empty()) {
            return moves[random() % moves.size()];
        }
    }
    return std::nullopt;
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
    return careful_move(streets, grid, snake, street_moves(streets, grid, snake), random);
}

std::optional<Cell> joining_move(const Tour& tour, const Streets& streets, const Grid& grid,
                                 const Snake& snake, RandomEngine& random) {
    std::vector<Cell> onward = open_moves(grid, snake);
    std::erase_if(onward, [&](Cell cell) { return cell != tour.after(grid, snake.head()); });
    return careful_move(streets, grid, snake, onward, random);
}

}  // namespace snake::bots::pilot
