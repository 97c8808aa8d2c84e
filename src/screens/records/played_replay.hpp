#pragma once

#include <string>

#include "formats/replay/file.hpp"
#include "match/playhead.hpp"
#include "ui/catalogue.hpp"

namespace snake::screens {

struct BoardFrame;

/// A replay that has been played through, so that any moment of it can be shown.
struct PlayedReplay {
    match::Playhead playhead;
    bool assisted = false;
    std::string player;
    formats::Date date;

    const Setup& setup() const { return playhead.recording().setup(); }
    formats::Replay as_replay() const { return {playhead.recording(), assisted, player, date}; }

    /// The last step's glide, or the crash, is seen to its end.
    Duration end() const;

    /// The moment of the playhead, with no cards. `frame` has its nameplates, if there are rivals.
    /// At rest the clock is the step's, so that stepping through a run reads its splits.
    void complete(BoardFrame& frame, const ui::Catalogue& text, bool is_playing) const;
};

}  // namespace snake::screens
