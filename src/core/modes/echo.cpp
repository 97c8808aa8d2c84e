#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

/// The cells between a snake's tail and its echo's head.
constexpr int echo_gap = 6;

/// The echo waits while its snake grows, and to come out until no head is near.
void follow(const State& state, Echo& echo, const Move& move, EventList& events) {
    const int length = move.snake->length();
    echo.track.push_front(move.from);
    if (std::ssize(echo.track) >= length + echo_gap) {
        const bool comes_out = echo.body.empty() && !is_near_a_head(state, echo.track.back().cell);
        if (comes_out) {
            events.push_back({EventKind::echoed, move.seat, echo.track.back().cell});
        }
        if (comes_out || !echo.body.empty()) {
            echo.body.push_front(echo.track.back());
        }
        echo.track.pop_back();
    }
    echo.body.resize(std::min<std::size_t>(echo.body.size(), length));
}

/// Its tail makes way, as a snake's does.
bool stops_a_head(const State& state, std::size_t seat, Cell cell) {
    const auto& body = state.echoes[seat].body;
    const bool is_whole = std::ssize(body) >= state.snakes[seat].length();
    return std::any_of(body.begin(), body.end() - (is_whole ? 1 : 0), [&](const Segment& segment) {
        return segment.cell == cell && is_solid(state.rules.modes, segment);
    });
}

class EchoRule final : public ModeRule {
    bool covers(const State& state, Cell cell) const override {
        return std::ranges::any_of(state.echoes, [cell](const Echo& echo) {
            return std::ranges::count(echo.body, cell, &Segment::cell) > 0 ||
                   std::ranges::count(echo.track, cell, &Segment::cell) > 0;
        });
    }

    void start(State& state) const override { state.echoes.assign(state.snakes.size(), {}); }

    void check_entry(const State& state, const Snake& snake, Direction /*way*/,
                     Destination& to) const override {
        for (std::size_t seat = 0; seat < state.echoes.size(); ++seat) {
            const Snake& owner = state.snakes[seat];
            const bool passes = owner.head() == snake.head() && snake.has(ItemKind::pass);
            if (owner.alive && !passes && stops_a_head(state, seat, to.cell)) {
                to.passage = Passage::blocked;
            }
        }
    }

    /// A snake that has changed ends would run straight into its echo, so it starts a new one.
    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            Echo& echo = state.echoes[move.seat];
            if (move.snake->gait == Gait::flipped) {
                echo = {};
            } else if (move.fate == Fate::moves) {
                follow(state, echo, move, step.events);
            } else if (!echo.body.empty()) {
                echo.body.pop_back();  // Or it could shut a stopped snake in for good.
            }
        }
        // Not by the step's events: the closing ring kills after the modes have had their say.
        for (std::size_t seat = 0; seat < state.echoes.size(); ++seat) {
            if (state.contest && !state.snakes[seat].alive) {
                state.echoes[seat] = {};
            }
        }
    }
};

}  // namespace

const ModeRule& echo_rule() {
    static constexpr EchoRule rule;
    return rule;
}

}  // namespace snake
