#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

/// Arrows fade, or one could bar the only corridor for good.
constexpr int crossings_an_arrow_lasts = 3;

bool points_at_an_obstacle(const State& state, const Piece& arrow) {
    const auto next = state.grid.destination(arrow.cell, *arrow.direction);
    return !next || state.grid[*next] == Tile::wall ||
           (state.grid[*next] == Tile::piece &&
            piece_at(state, *next).kind.role != PieceRole::prize &&
            piece_at(state, *next).kind != piece_kinds::bridge);
}

bool is_unfair(const State& state, const Piece& arrow) {
    return points_at_an_obstacle(state, arrow) ||
           (has_just_flipped(state) && is_near_a_head(state, arrow.cell));
}

class Arrows final : public ModeRule {
    void steer(const State& state, Turns& turns) const override {
        for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
            if (const Piece* arrow =
                    find_piece(state, piece_kinds::arrow, state.snakes[seat].head())) {
                turns.by_seat[seat] = arrow->direction;
            }
        }
    }

    void check_entry(const State& state, const Snake& /*snake*/, Direction way,
                     Destination& to) const override {
        const Piece* arrow = find_piece(state, piece_kinds::arrow, to.cell);
        if (arrow != nullptr && arrow->direction == opposite(way)) {
            to.passage = Passage::blocked;
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            const Cell cell = move.from.cell;
            if (const Piece* arrow = find_piece(state, piece_kinds::arrow, cell)) {
                if (arrow->value) {
                    remove_piece(state, piece_kinds::arrow, cell);
                }
                step.events.push_back({EventKind::passed, move.seat, cell, piece_kinds::arrow});
            } else if (state.rules.modes.has(Mode::arrows) && move.fate == Fate::moves &&
                       move.way != move.from.entered) {
                lay_piece(state, {.kind = piece_kinds::arrow,
                                  .cell = cell,
                                  .direction = move.way,
                                  .value = crossings_an_arrow_lasts * steps_across(state)});
            }
        }
        for (Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::arrow && piece.value && is_unfair(state, piece)) {
                piece.value = 1;
            }
        }
        age_pieces(state, piece_kinds::arrow);
    }
};

}  // namespace

const ModeRule& arrows_rule() {
    static constexpr Arrows rule;
    return rule;
}

}  // namespace snake
