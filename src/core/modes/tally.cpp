#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int foods_in_a_tally = 5;

class Tally final : public ModeRule {
    int food_wanted(const State& /*state*/, int /*plain*/) const override {
        return foods_in_a_tally;
    }
    bool serves_in_batches() const override { return true; }
    bool hardens_food() const override { return true; }

    /// Food that a key or a crate brings up right by a head gets no number, if it would be solid.
    void dress_food(State& state, Cell cell) const override {
        int highest = 0;
        for (const Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::number) {
                highest = std::max(highest, *piece.value);
            }
        }
        if (highest == 0 || !is_near_a_head(state, cell)) {
            lay_piece(state, {.kind = piece_kinds::number, .cell = cell, .value = highest + 1});
        }
    }

    void check_entry(const State& state, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        const Piece* number =
            to.tile == Tile::food ? find_piece(state, piece_kinds::number, to.cell) : nullptr;
        if (number != nullptr && number->value != number_due(state)) {
            to.passage = Passage::blocked;
        }
    }
};

}  // namespace

std::optional<int> number_due(const State& state) {
    const Piece* oldest = find_piece(state, piece_kinds::number);
    return oldest != nullptr ? oldest->value : std::nullopt;
}

const ModeRule& tally_rule() {
    static constexpr Tally rule;
    return rule;
}

}  // namespace snake
