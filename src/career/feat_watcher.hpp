#pragma once

#include "career/achievement.hpp"
#include "formats/replay/file.hpp"
#include "snake/events.hpp"

namespace snake::career {

/// Follows a round step by step, and notes what the player does towards each achievement.
class FeatWatcher {
public:
    FeatWatcher(const formats::Replay& replay, const State& first);

    /// After each step.
    void note(const State& state, const Turns& turns, const EventList& events);

    const Feats& feats() const { return feats_; }

private:
    Feats feats_;
};

}  // namespace snake::career
