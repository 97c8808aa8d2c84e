#pragma once

#include <vector>

#include "career/feat_table.hpp"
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
    struct Watch {
        Achievement achievement{};
        Tracker tracker;
    };

    struct OwnSnake {
        int seat = 0;
        Start place;
        bool was_moving = true;
        std::vector<Watch> each_step;
        std::vector<Watch> on_events;
    };

    void ask(const std::vector<Watch>& watches, const Stride& stride);

    Company company_;
    std::vector<OwnSnake> snakes_;
    Feats feats_;
};

}  // namespace snake::career
