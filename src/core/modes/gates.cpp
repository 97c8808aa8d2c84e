#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_gate = 2;
constexpr int most_gates = 32;
constexpr int least_cells_for_a_gate = 40;

/// Both lanes need a cell before and after them, and there must be a way round each end.
bool has_room_for_a_gate(const State& state, Cell lane, Direction across) {
    for (int along = -1; along <= 1; ++along) {
        for (int width = -1; width <= 2; ++width) {
            const Cell cell = shifted(shifted(lane, across, width), clockwise(across), along);
            if (!state.grid.size().contains(cell) || !is_passable(state, cell) ||
                has_piece_at(state, piece_kinds::gate, cell)) {
                return false;
            }
        }
    }
    return std::ranges::all_of(std::array{lane, shifted(lane, across)}, [&state](Cell cell) {
        return state.grid[cell] == Tile::free && may_block(state, cell);
    });
}

/// More would bury the board, so then the oldest that nobody is using goes.
bool make_room_for_a_gate(State& state) {
    const int most = std::clamp(state.open_cells / least_cells_for_a_gate, 1, most_gates);
    if (count_pieces(state, piece_kinds::gate) < 2 * most) {
        return true;
    }
    const auto is_idle = [&state](Cell cell) {
        return state.grid[cell] == Tile::free && !is_near_a_head(state, cell) &&
               !is_covered(state, cell);
    };
    const auto oldest = std::ranges::find_if(state.pieces, [&](const Piece& piece) {
        return piece.kind == piece_kinds::gate && is_idle(piece.cell) && is_idle(*piece.link);
    });
    if (oldest == state.pieces.end()) {
        return false;
    }
    for (const Cell lane : {oldest->cell, *oldest->link}) {
        remove_piece(state, piece_kinds::gate, lane);
    }
    return true;
}

class Gates final : public ModeRule {
    /// A head that comes from the side, along the gate, keeps its lane.
    Cell redirect_move(const State& state, Cell cell, Direction way) const override {
        const Piece* gate = find_piece(state, piece_kinds::gate, cell);
        return gate != nullptr && is_turn(*gate->direction, way) ? *gate->link : cell;
    }

    void spawn(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.fate == Fate::moves && move.to.via &&
                has_piece_at(state, piece_kinds::gate, *move.to.via)) {
                step.events.push_back(
                    {EventKind::passed, move.seat, *move.to.via, piece_kinds::gate});
            }
        }
        // Closing walls take one lane first.
        remove_pieces(state, [&state](const Piece& piece) {
            return piece.link && state.grid[*piece.link] == Tile::wall &&
                   piece.kind == piece_kinds::gate;
        });
        if (!step.reached_every(foods_for_a_gate, state) || !make_room_for_a_gate(state)) {
            return;
        }
        Random random = random_for(state, RandomStream::gate);
        const Direction across = random.below(2) == 0 ? Direction::right : Direction::down;
        const auto lane = choose_free_cell(
            state, random, [&](Cell cell) { return has_room_for_a_gate(state, cell, across); });
        if (lane) {
            const Cell other = shifted(*lane, across);
            place_piece(
                state,
                {.kind = piece_kinds::gate, .cell = *lane, .direction = across, .link = other},
                step.events);
            lay_piece(state, {.kind = piece_kinds::gate,
                              .cell = other,
                              .direction = opposite(across),
                              .link = lane});
        }
    }
};

}  // namespace

const ModeRule& gates_rule() {
    static constexpr Gates rule;
    return rule;
}

}  // namespace snake
