#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

bool is_of_a_hedge(const Piece& piece) {
    return piece.link && (piece.kind == piece_kinds::hedge || piece.kind == piece_kinds::sprout);
}

/// A hedge that is there already lasts as long as the newer segment beside it.
void sow(State& state, Cell cell, Cell beside) {
    const auto there = std::ranges::find(state.pieces, cell, &Piece::cell);
    if (there != state.pieces.end() && is_of_a_hedge(*there)) {
        there->link = beside;
    } else if (there == state.pieces.end() && state.grid[cell] == Tile::free &&
               !serves_a_warp(state.grid, cell)) {
        lay_piece(state, {.kind = piece_kinds::sprout, .cell = cell, .link = beside});
    }
}

void sow_on_both_sides(State& state, const Move& move) {
    for (const Direction side : directions) {
        const auto cell = state.grid.neighbour(move.from.cell, side);
        if (cell && side != move.way && side != opposite(move.from.entered)) {
            sow(state, *cell, move.from.cell);
        }
    }
}

/// A head that is right on the tail's heels must not keep its hedges alive, or it could only
/// circle.
bool tail_has_passed(const State& state, Cell cell, const StepResult& step) {
    const auto has_come = [cell](const Move& move) {
        return move.to.cell == cell && move.fate == Fate::moves;
    };
    return state.grid[cell] != Tile::snake ||
           (std::ranges::any_of(step.survivors, has_come) && !is_crossing(state, cell));
}

class Hedges final : public ModeRule {
    void spawn(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.fate == Fate::moves) {
                sow_on_both_sides(state, move);
            }
        }
        remove_pieces(state, [&](const Piece& piece) {
            return piece.link && tail_has_passed(state, *piece.link, step) && is_of_a_hedge(piece);
        });
        soften_by_flipped_heads(state, piece_kinds::hedge, piece_kinds::sprout);
        for (Piece& piece : state.pieces) {
            if (state.grid[piece.cell] == Tile::free && piece.kind == piece_kinds::sprout &&
                !is_near_a_head(state, piece.cell) && !is_covered(state, piece.cell)) {
                change_piece(state, piece, piece_kinds::hedge);
            }
        }
    }
};

}  // namespace

const ModeRule& hedges_rule() {
    static constexpr Hedges rule;
    return rule;
}

}  // namespace snake
