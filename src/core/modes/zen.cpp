#include "core/cells.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

bool is_trapped(const State& state, const Snake& snake) {
    return std::ranges::none_of(directions, [&](Direction way) {
        const auto next = state.grid.destination(snake.head(), way);
        if (!next || state.grid[*next] == Tile::wall) {
            return false;
        }
        if (state.grid[*next] == Tile::warp) {
            return count_free_cells(state) > 0;
        }
        return state.grid[*next] != Tile::snake ||
               (*next == snake.body.back().cell && !is_crossing(state, *next));
    });
}

class Zen final : public Rule {
    void judge(const State& /*state*/, std::span<Move> moves) const override {
        const auto stays_in_the_way = [](const Move& other, const Move& move) {
            return other.fate == Fate::stays && other.snake->body.back().cell == move.target;
        };
        // A snake that stops keeps its tail where it is, which may stop another.
        for (std::size_t pass = 0; pass < moves.size(); ++pass) {
            for (Move& move : moves) {
                if (move.fatal() || std::ranges::any_of(moves, [&](const Move& other) {
                        return stays_in_the_way(other, move);
                    })) {
                    move.fate = Fate::stays;
                }
            }
        }
    }

    /// A trapped snake gives up its tail, cell by cell, until a way opens.
    void settle(State& state, const Aftermath& step) const override {
        std::vector<Snake*> trapped;
        for (const Outcome& outcome : step.outcomes) {
            if (outcome.snake->gait == Gait::stopped && is_trapped(state, *outcome.snake)) {
                trapped.push_back(outcome.snake);
            }
        }
        for (Snake* snake : trapped) {
            shorten(state, *snake, 1);
        }
    }
};

}  // namespace

const Rule& zen_rule() {
    static constexpr Zen rule;
    return rule;
}

}  // namespace snake
