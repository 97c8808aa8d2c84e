#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int most_shields = 48;

bool can_be_approached(const State& state, Cell cell, Direction side) {
    return is_passable(state, state.grid.neighbour(cell, side));
}

/// Takes the armour off one side, if every side that can be approached has some.
void keep_a_side_open(const State& state, Piece& shield) {
    std::optional<Direction> last;
    for (const Direction side : directions) {
        if (can_be_approached(state, shield.cell, side)) {
            if (!shield.has_side(side)) {
                return;
            }
            last = side;
        }
    }
    if (last) {
        shield.sides ^= side_bit(*last);
    }
}

class Shields final : public ModeRule {
    int food_wanted(const State& /*state*/, int plain) const override {
        return std::min(plain, most_shields);
    }

    bool hardens_food() const override { return true; }

    void dress_food(State& state, Cell cell) const override {
        if (is_near_a_head(state, cell) || count_exits(state, cell) < 2 ||
            !leaves_a_way(state, cell)) {
            return;
        }
        Random random = random_for(state, RandomStream::shield, state.grid.index(cell));
        std::vector sides(directions.begin(), directions.end());
        const auto draw_one = [&](auto suits) {
            std::rotate(sides.begin(), sides.begin() + random.below(static_cast<int>(sides.size())),
                        sides.end());
            const Direction side = *std::ranges::find_if(sides, suits);
            std::erase(sides, side);
            return side;
        };
        draw_one([&](Direction side) { return can_be_approached(state, cell, side); });
        Piece shield{piece_kinds::shield, cell};
        for (int left = 1 + random.below(3); left > 0; --left) {
            shield.sides |= side_bit(draw_one([](Direction /*side*/) { return true; }));
        }
        lay_piece(state, shield);
    }

    /// Of a pair of portals, the armour of the one that the head goes into counts.
    void check_entry(const State& state, const Snake& /*snake*/, Direction way,
                     Destination& to) const override {
        if (to.tile != Tile::food) {
            return;
        }
        const bool by_portal =
            to.via && state.rules.modes.has(Mode::portals) && state.grid[*to.via] == Tile::food;
        const Piece* shield = find_piece(state, piece_kinds::shield, by_portal ? *to.via : to.cell);
        if (shield != nullptr && shield->has_side(opposite(way))) {
            to.passage = Passage::blocked;
        }
    }

    void spawn(State& state, const StepResult& /*step*/) const override {
        for (Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::shield) {
                keep_a_side_open(state, piece);
            }
        }
        remove_pieces(state, [](const Piece& piece) {
            return piece.kind == piece_kinds::shield && piece.sides == 0;
        });
    }
};

}  // namespace

const ModeRule& shields_rule() {
    static constexpr Shields rule;
    return rule;
}

}  // namespace snake
