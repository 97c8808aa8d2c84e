#pragma once

#include "formats/tunes.hpp"
#include "match/time.hpp"
#include "snake/rules.hpp"

namespace snake::screens {

/// Picks the music for a player who has chosen none. It changes only as a round begins.
class Playlist {
public:
    /// About once through a piece, so that a run of short rounds does not keep changing it.
    static constexpr std::chrono::seconds long_enough{60};

    /// Moves on if the piece does not suit these rules, or has been heard for long enough.
    void begin_round(const Rules& rules);
    void note_heard(Duration time) { heard_ += time; }

    formats::Tune tune() const { return tune_; }

private:
    formats::Tune tune_ = formats::Tune::garden;
    Duration heard_{};
};

}  // namespace snake::screens
