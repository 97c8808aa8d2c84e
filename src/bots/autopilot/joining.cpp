#include "bots/autopilot/joining.hpp"

#include <algorithm>
#include <utility>

#include "bots/autopilot/slip_road.hpp"

namespace snake::bots::pilot {
namespace {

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
                                 Dice& dice) {
    if (const auto cell = slip_road_move(grid, snake)) {
        return cell;
    }
    for (auto moves : {street_moves(streets, grid, snake), open_moves(grid, snake)}) {
        std::erase_if(moves, [&](Cell cell) { return !catches_tail(streets, grid, snake, cell); });
        if (!moves.empty()) {
            return moves[dice() % moves.size()];
        }
    }
    return std::nullopt;
}

}  // namespace snake::bots::pilot
