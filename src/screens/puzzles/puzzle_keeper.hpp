#pragma once

#include <optional>

#include "screens/context.hpp"
#include "screens/puzzles/puzzle_round.hpp"
#include "screens/round_choice.hpp"

namespace snake::screens {

/// Logs a puzzle, saves it as it goes, and stores its solution as any finished round is stored.
class PuzzleKeeper {
public:
    /// `loaded` is the save that the round came from, if any.
    PuzzleKeeper(Context& context, const PuzzleRound& round, const LoadedSave* loaded);

    /// After each move, undo, redo and restart.
    void note_change();

    /// Writes the position, if it has changed, so that the next launch opens on it.
    void save();

    /// Keeps an unfinished puzzle among the saves, and returns whether it was worth keeping.
    bool set_aside();

    bool owns(storage::SaveId save) const { return save == id_; }
    formats::Replay as_replay() const;

private:
    void write(storage::SaveKind kind);

    Context& context_;
    const PuzzleRound& round_;
    storage::SaveId id_;
    bool unsaved_;
    std::optional<Recording> stored_;  ///< So that an undo and a redo do not score it twice.
};

}  // namespace snake::screens
