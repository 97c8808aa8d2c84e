#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_bridge = 2;
constexpr int most_bridges = 64;

bool is_a_bridge(const State& state, std::optional<Cell> cell) {
    return cell && state.grid[*cell] == Tile::piece &&
           has_piece_at(state, piece_kinds::bridge, *cell);
}

int bridges_beside(const State& state, Cell cell) {
    return static_cast<int>(std::ranges::count_if(directions, [&](Direction way) {
        return is_a_bridge(state, state.grid.neighbour(cell, way));
    }));
}

/// Every leap over it must have somewhere to land, and not in a gate.
bool suits_a_bridge(const State& state, Cell cell, int beside) {
    const auto is_a_gate_beside = [&](const Piece& piece) {
        return piece.kind == piece_kinds::gate && distance(state.grid, piece.cell, cell) == 1;
    };
    return bridges_beside(state, cell) == beside &&
           count_exits(state, cell) + beside == std::ssize(directions) && may_block(state, cell) &&
           std::ranges::none_of(state.pieces, is_a_gate_beside);
}

class Bridges final : public ModeRule {
    /// A run that ends at a solid edge leaves the head on its last bridge, which is a crash.
    Cell redirect_move(const State& state, Cell cell, Direction way) const override {
        for (int left = max_board_side; left > 0 && is_a_bridge(state, cell); --left) {
            cell = state.grid.destination(cell, way).value_or(cell);
        }
        return cell;
    }

    void spawn(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            const auto first = state.grid.destination(move.from.cell, move.way);
            if (move.fate == Fate::moves && is_a_bridge(state, first)) {
                step.events.push_back({EventKind::passed, move.seat, *first, piece_kinds::bridge});
            }
        }
        if (!state.rules.modes.has(Mode::bridges) ||
            !step.reached_every(foods_for_a_bridge, state) ||
            count_pieces(state, piece_kinds::bridge) >= most_bridges) {
            return;
        }
        // Half of them lengthen a run, since a long leap is the fun of it.
        Random random = random_for(state, RandomStream::bridge);
        for (int beside = random.below(2); beside >= 0; --beside) {
            const auto cell = choose_free_cell(
                state, random, [&](Cell free) { return suits_a_bridge(state, free, beside); });
            if (cell) {
                place_piece(state, {piece_kinds::bridge, *cell}, step.events);
                return;
            }
        }
    }
};

}  // namespace

const ModeRule& bridges_rule() {
    static constexpr Bridges rule;
    return rule;
}

}  // namespace snake
