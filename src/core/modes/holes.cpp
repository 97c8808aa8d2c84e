#include "core/board.hpp"

namespace snake {
namespace {

class Holes final : public ModeRule {
    void check_entry(const State& /*state*/, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        if (to.tile == Tile::snake && is_light_square(to.cell)) {
            to.passage = Passage::open;
        }
    }

    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            move.snake->growing += move.meals;
            if (move.fate == Fate::moves && is_crossing(state, move.snake->head())) {
                step.events.push_back({EventKind::crossed, move.seat, move.snake->head()});
            }
        }
    }
};

}  // namespace

const ModeRule& holes_rule() {
    static constexpr Holes rule;
    return rule;
}

}  // namespace snake
