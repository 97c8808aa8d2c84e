#pragma once

#include <optional>
#include <string>

#include "screens/own_round.hpp"
#include "screens/puzzles/puzzle_round.hpp"

namespace snake::screens {

/// Logs a puzzle, saves it as it goes, and stores its solution as any finished round is stored.
class PuzzleKeeper final : public RoundKeeper {
public:
    /// `loaded` is the save that the round came from, if any.
    PuzzleKeeper(Context& context, const PuzzleRound& round, const LoadedSave* loaded);

    /// The player has put it on the board, rather than a launch.
    void on_chosen() { from_the_list_ = continues_a_save_; }
    void before_restarting();

    /// After each move, undo, redo and restart.
    void note_change();

    void save_now() override;
    bool set_aside() override;
    bool can_save_as() const override { return is_under_way(); }
    void save_as(const std::string& name) override;
    bool owns(storage::SaveId save) const override { return save == id_; }

    formats::Replay as_replay() const;

private:
    bool is_under_way() const { return round_.can_undo() && round_.state().phase != Phase::won; }
    void write(storage::Save save) const;

    Context& context_;
    const PuzzleRound& round_;
    storage::SaveId id_;
    bool continues_a_save_;
    bool from_the_list_ = false;  ///< Of saved rounds, to which it returns however short it is.
    bool unsaved_;
    std::optional<Recording> stored_;  ///< So that an undo and a redo do not score it twice.
};

}  // namespace snake::screens
