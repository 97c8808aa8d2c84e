#pragma once

#include <algorithm>

#include "match/playhead.hpp"
#include "snake/round.hpp"

namespace snake::screens {

/// Runs a crashed round backwards, for as long as its key is held.
class Rewind {
public:
    Rewind(const Recording& recording, Time now) : playhead_(recording), start_(now) {
        playhead_.seek_step(recording.steps() - 1);
        from_ = playhead_.position();
    }

    const match::Playhead& playhead() const { return playhead_; }

    /// Starts at the pace of play, and gathers speed so that a long way back is not a long wait.
    void update(Time now) {
        const Duration held = now - start_;
        const Duration back =
            held + held * held.count() / Duration(std::chrono::seconds(2)).count();
        playhead_.seek(std::max(from_ - back, Duration{0}));
    }

    /// The round as it was at the moment shown, paused.
    Round round() const { return Round(playhead_.recording().first(playhead_.state().steps)); }

private:
    match::Playhead playhead_;
    Time start_;
    Duration from_{};
};

}  // namespace snake::screens
