#include <algorithm>

#include "core/board.hpp"
#include "core/mode_rule.hpp"

namespace snake {
namespace {

/// A way through its own body does not count, since the power that opens it runs out.
bool is_trapped(const State& state, const Snake& snake) {
    return std::ranges::none_of(directions, [&](Direction way) {
        const Destination to = destination(state, snake, way);
        if (to.passage == Passage::unknown) {
            return count_free_cells(state) > 0;
        }
        return to.tile == Tile::snake ? is_leaving(state, snake, to.cell)
                                      : to.passage != Passage::blocked;
    });
}

class Zen final : public ModeRule {
    bool is_endless() const override { return true; }

    void resolve_collisions(const State& /*state*/, std::span<Move> moves) const override {
        const auto stays_in_the_way = [](const Move& other, const Move& move) {
            return other.fate == Fate::stays && other.snake->body.back().cell == move.to.cell;
        };
        // A snake that stops keeps its tail where it is, which may stop another.
        for (std::size_t pass = 0; pass < moves.size(); ++pass) {
            for (Move& move : moves) {
                if (move.fate == Fate::crashes ||
                    std::ranges::any_of(
                        moves, [&](const Move& other) { return stays_in_the_way(other, move); })) {
                    move.fate = Fate::stays;
                }
            }
        }
    }

    /// A trapped snake gives up its tail, cell by cell, until a way opens.
    void after_move(State& state, const StepResult& step) const override {
        std::vector<Snake*> trapped;
        for (const Move& move : step.survivors) {
            if (move.snake->gait == Gait::stopped && is_trapped(state, *move.snake)) {
                trapped.push_back(move.snake);
            }
        }
        for (Snake* snake : trapped) {
            shorten(state, *snake, 1);
        }
    }
};

}  // namespace

const ModeRule& zen_rule() {
    static constexpr Zen rule;
    return rule;
}

}  // namespace snake
