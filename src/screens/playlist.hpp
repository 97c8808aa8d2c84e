#pragma once

#include <optional>

#include "formats/tunes.hpp"
#include "match/time.hpp"
#include "snake/level.hpp"
#include "snake/rules.hpp"

namespace snake::screens {

/// Picks the music for a player who has chosen none. It changes only as a round begins, or as a
/// place comes on the screen.
class Playlist {
public:
    /// About once through a piece, so that a run of short rounds does not keep changing it.
    static constexpr std::chrono::seconds long_enough{60};

    /// For each frame: the place that the screen shows, if any. Its piece plays, and goes on in the
    /// menus after it.
    void set_scenery(std::optional<Scenery> scenery);

    /// Outside a place, moves on if the piece does not suit these rules, or has been heard for long
    /// enough.
    void begin_round(const Rules& rules);
    void note_heard(Duration time) { heard_ += time; }

    formats::Tune tune() const { return tune_; }

private:
    formats::Tune tune_ = formats::Tune::garden;
    Duration heard_{};
    bool is_in_a_place_ = false;
};

}  // namespace snake::screens
