#include "net/client/guess.hpp"

#include <bitset>
#include <utility>

#include "net/client/truth.hpp"

namespace snake::net {
namespace {

/// The held snakes keep their cells. The referee is left out, or it would count them as dead.
News::Step step_holding(State state, const Turns& turns, std::bitset<max_seats> held) {
    auto contest = std::exchange(state.contest, std::nullopt);
    const Versus versus = std::exchange(state.rules.versus, Versus::none);
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        state.snakes[seat].alive = state.snakes[seat].alive && !held[seat];
    }
    News::Step next = step_after(std::move(state), turns);
    for (std::size_t seat = 0; seat < next.state.snakes.size(); ++seat) {
        if (held[seat]) {
            next.state.snakes[seat].alive = true;
            next.state.snakes[seat].gait = Gait::waited;
        }
    }
    next.state.contest = std::move(contest);
    next.state.rules.versus = versus;
    return next;
}

}  // namespace

std::optional<News::Step> guess_step(const State& state, int seat, std::optional<Direction> turn) {
    Turns turns;
    turns.by_seat.at(seat) = turn;
    News::Step next = step_after(state, turns);
    std::bitset<max_seats> held;
    while (next.events.died.any()) {
        const auto rivals = next.events.died.reset(seat);
        if (rivals.none()) {
            return std::nullopt;
        }
        held |= rivals;
        next = step_holding(state, turns, held);
    }
    if (has_ended(next.state.phase) || next.events.took_bout.any()) {
        return std::nullopt;
    }
    return next;
}

}  // namespace snake::net
