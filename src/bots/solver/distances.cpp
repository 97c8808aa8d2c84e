#include "bots/solver/distances.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake::bots {
namespace {

State with_only_what_stays(State state) {
    std::erase_if(state.pieces, [](const Piece& piece) {
        return piece.kind != piece_kinds::bridge && piece.kind != piece_kinds::arrow;
    });
    for (const Tile tile : {Tile::snake, Tile::food, Tile::piece}) {
        for (const Cell cell : state.grid.find_all(tile)) {
            state.grid[cell] = Tile::free;
        }
    }
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::bridge) {
            state.grid[piece.cell] = Tile::piece;
        }
    }
    return state;
}

}  // namespace

Distances::Distances(const State& start, std::size_t most_bytes)
    : grid_(start.grid), most_bytes_(most_bytes) {
    State bare = with_only_what_stays(start);
    Snake& walker = bare.snakes.front();
    walker.body.resize(1);
    walker.gait = Gait::stopped;  // It may turn any way.
    for (const Cell cell : bare.grid.find_all(Tile::free)) {
        walker.body.front().cell = cell;
        // A snake that starts against an arrow cannot turn round for it.
        const bool may_defy_an_arrow = cell == start.snakes.front().head();
        for (const Direction way : directions) {
            if (!may_defy_an_arrow && next_heading(bare, 0, way) != way) {
                continue;
            }
            const Destination to = destination(bare, walker, way);
            if (to.passage == Passage::unknown) {
                by_random_warps_.push_back(grid_.index(cell));
            } else if (to.passage != Passage::blocked) {
                moves_.emplace_back(grid_.index(to.cell), grid_.index(cell));
            }
        }
    }
    std::ranges::sort(moves_);
}

int Distances::steps(Cell from, Cell to) {
    const int target = grid_.index(to);
    auto table = tables_.find(target);
    if (table == tables_.end()) {
        if (bytes() > most_bytes_) {
            return 0;
        }
        table = tables_.emplace(target, steps_to(target)).first;
    }
    return table->second[grid_.index(from)];
}

std::size_t Distances::bytes() const {
    return moves_.capacity() * sizeof(moves_.front()) +
           (by_random_warps_.capacity() + tables_.size() * grid_.tiles().size()) * sizeof(int);
}

std::vector<int> Distances::steps_to(int target) const {
    std::vector<int> steps(grid_.tiles().size(), never);
    std::vector<int> reached;
    const auto reach = [&](int cell, int count) {
        if (steps[cell] == never) {
            steps[cell] = count;
            reached.push_back(cell);
        }
    };
    reach(target, 0);
    for (const int cell : by_random_warps_) {
        reach(cell, 1);
    }
    for (std::size_t done = 0; done < reached.size();) {
        const int cell = reached[done++];
        for (const auto& [to, from] :
             std::ranges::equal_range(moves_, cell, {}, &std::pair<int, int>::first)) {
            reach(from, steps[to] + 1);
        }
    }
    return steps;
}

}  // namespace snake::bots
