#pragma once

#include <set>

#include "bots/bot.hpp"

namespace snake::bots {

/// Whims change with the step, so this is every way that seat 0 might go.
inline std::set<Direction> ways_of(BotKind kind, State state) {
    const auto bot = make_bot(kind);
    std::set<Direction> ways;
    for (state.steps = 0; state.steps < 100; ++state.steps) {
        ways.insert(bot->steer(state, 0));
    }
    return ways;
}

}  // namespace snake::bots
