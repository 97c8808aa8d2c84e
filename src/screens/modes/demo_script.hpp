#pragma once

#include <cstdint>

#include "match/time.hpp"
#include "snake/events.hpp"

namespace snake::screens {

/// A state, and what happened in the step that led to it.
struct DemoFrame {
    State state;
    EventList events;
};

/// What a demo must show. It names a moment and no moves, so it outlasts a change to the rules.
struct DemoScript {
    /// Whether the step from one state to the next frame is the one that is waited for.
    using Cue = bool (*)(const State& before, const DemoFrame& after);

    Cue moment = nullptr;
    Cue sequel = nullptr;  ///< If there is one, it comes in the steps that `follow`.
    int lead = 8;          ///< The steps up to the moment.
    int follow = 9;        ///< And those after it.
    int still = -2;        ///< The frame that tells most by itself, counted from the moment.
    int linger = 0;        ///< For how many steps after the moment the snake does not turn.
    int length = 4;
    int food = 1;
    BoardSize board{11, 7};
    Duration head_start{};  ///< On the round's clock.
};

/// For a single mode, its point. For a blend or for none, a stretch of ordinary play.
DemoScript script_for(Modes modes);

}  // namespace snake::screens
