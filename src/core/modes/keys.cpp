#include <algorithm>

#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int most_locks = 9;
constexpr int least_way_to_a_key = 3;

int lowest_unused_number(const State& state) {
    const auto is_used = [&state](int number) {
        return std::ranges::any_of(state.pieces, [number](const Piece& piece) {
            return piece.kind == piece_kinds::lock && piece.value == number;
        });
    };
    int number = 1;
    while (is_used(number)) {
        ++number;
    }
    return number;
}

/// Closing walls may take either half of a pair.
void remove_unmatched(State& state) {
    for (const auto& [kind, match] : {std::pair{piece_kinds::key, piece_kinds::lock},
                                      std::pair{piece_kinds::lock, piece_kinds::key}}) {
        for (std::size_t index = state.pieces.size(); index-- > 0;) {
            const Piece piece = state.pieces[index];
            if (piece.kind == kind && piece.link && !has_piece_at(state, match, *piece.link)) {
                remove_piece(state, kind, piece.cell);
            }
        }
    }
}

void open_doors(State& state, const Move& move, EventList& events) {
    const auto opens = [&move](const Piece& piece) {
        return piece.kind == piece_kinds::door && piece.value == move.piece->value;
    };
    for (const Piece& piece : state.pieces) {
        if (opens(piece)) {
            events.push_back({EventKind::changed, move.seat, piece.cell, piece.kind});
        }
    }
    remove_pieces(state, opens);
}

class Keys final : public ModeRule {
    int food_wanted(const State& /*state*/, int plain) const override {
        return std::min(plain, most_locks);
    }

    bool hardens_food() const override { return true; }

    void wrap_food(State& state, Cell cell, const Reach& reach) const override {
        if (!may_block(state, cell)) {
            return;
        }
        const auto key = choose_free_cell(
            state, random_for(state, RandomStream::key, state.grid.index(cell)), [&](Cell free) {
                return distance(state.grid, free, cell) >= least_way_to_a_key &&
                       count_exits(state, free) >= 2 && suits_food(state, free, reach);
            });
        if (key) {
            const int number = lowest_unused_number(state);
            remove_food(state, cell);
            lay_piece(state,
                      {.kind = piece_kinds::lock, .cell = cell, .value = number, .link = key});
            lay_piece(state,
                      {.kind = piece_kinds::key, .cell = *key, .value = number, .link = cell});
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.took(piece_kinds::key) && !move.piece->link) {
                open_doors(state, move, step.events);
            } else if (move.took(piece_kinds::key) &&
                       has_piece_at(state, piece_kinds::lock, *move.piece->link)) {
                const Cell lock = *move.piece->link;
                remove_piece(state, piece_kinds::lock, lock);
                unwrap_food(state, lock);
                step.events.push_back({EventKind::changed, move.seat, lock, piece_kinds::lock});
            }
        }
        remove_unmatched(state);
    }
};

}  // namespace

const ModeRule& keys_rule() {
    static constexpr Keys rule;
    return rule;
}

}  // namespace snake
