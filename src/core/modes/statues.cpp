#include <algorithm>
#include <vector>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int least_foods_a_stone_lasts = 2;
constexpr int most_foods_a_stone_lasts = 4;

bool is_of_a_statue(const Piece& piece) {
    return piece.kind == piece_kinds::stone || piece.kind == piece_kinds::clay;
}

void weather(State& state, EventList& events) {
    for (Piece& piece : state.pieces) {
        if (is_of_a_statue(piece) && --*piece.value == 0 && piece.kind == piece_kinds::stone) {
            events.push_back({EventKind::removed, std::nullopt, piece.cell, piece.kind});
        }
    }
    remove_pieces(state,
                  [](const Piece& piece) { return piece.value == 0 && is_of_a_statue(piece); });
}

/// Keeps the shape of one segment, though the rest of the statue may crumble first.
Piece clay_of(const Snake& snake, int index) {
    const Segment& segment = snake.body[index];
    const unsigned ahead = index > 0 ? side_bit(snake.body[index - 1].entered) : 0;
    const unsigned behind = index + 1 < snake.length() ? side_bit(opposite(segment.entered)) : 0;
    return {.kind = piece_kinds::clay,
            .cell = segment.cell,
            .direction = index == 0 ? std::optional(segment.entered) : std::nullopt,
            .sides = static_cast<std::uint8_t>(ahead | behind)};
}

/// Clay goes under all of the body, but not on another mark.
void cast(State& state, const Move& move) {
    std::vector<bool> marked(state.grid.size().area());
    for (const Piece& piece : state.pieces) {
        marked[state.grid.index(piece.cell)] = true;
    }
    Random random = random_for(state, RandomStream::stone, state.grid.index(move.to.cell));
    for (int index = 0; index < move.snake->length(); ++index) {
        Piece clay = clay_of(*move.snake, index);
        if (const int position = state.grid.index(clay.cell); !marked[position]) {
            marked[position] = true;
            clay.value = least_foods_a_stone_lasts +
                         random.below(most_foods_a_stone_lasts - least_foods_a_stone_lasts + 1);
            lay_piece(state, clay);
        }
    }
}

/// Clay sets once the body has left it and no head is near. Where stone would shut a way, it goes.
void set_clay(State& state) {
    bool any_goes = false;
    for (Piece& piece : state.pieces) {
        if (state.grid[piece.cell] == Tile::free && piece.kind == piece_kinds::clay &&
            !is_near_a_head(state, piece.cell) && !is_covered(state, piece.cell)) {
            if (leaves_a_way(state, piece.cell)) {
                change_piece(state, piece, piece_kinds::stone);
            } else {
                piece.value = 0;
                any_goes = true;
            }
        }
    }
    if (any_goes) {
        remove_pieces(state,
                      [](const Piece& piece) { return piece.value == 0 && is_of_a_statue(piece); });
    }
}

class Statues final : public ModeRule {
    void spawn(State& state, const StepResult& step) const override {
        if (step.meals(state) > 0) {
            weather(state, step.events);
        }
        for (const Move& move : step.survivors) {
            if (move.meals > 0) {
                cast(state, move);
            }
        }
        soften_by_flipped_heads(state, piece_kinds::stone, piece_kinds::clay);
        set_clay(state);
    }
};

}  // namespace

const ModeRule& statues_rule() {
    static constexpr Statues rule;
    return rule;
}

}  // namespace snake
