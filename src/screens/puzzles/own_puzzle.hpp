#pragma once

#include <optional>

#include "screens/own_round.hpp"
#include "screens/puzzles/puzzle_keeper.hpp"
#include "screens/puzzles/puzzle_source.hpp"

namespace snake::screens {

/// A puzzle as the player's own round: saved, logged and scored, and leading on to the next.
class OwnPuzzle final : public PuzzleSource, public OwnRound {
public:
    OwnPuzzle(Context& context, RoundChoice choice, const LoadedSave* saved);

    void update(HeldActions held) override;
    BoardFrame frame() override;
    Next menu(std::optional<gfx::Point> corner) override;
    std::optional<Next> go_on() override;

    const StepSource& source() const override { return *this; }
    const Setup& setup() const override { return round().recording().setup(); }
    RoundKeeper& keeper() override { return keeper_; }
    RoundCommands commands() override;
    void on_chosen() override { keeper_.on_chosen(); }
    bool continues(const RoundStart& start) const override;

private:
    void before_restarting() override { keeper_.before_restarting(); }
    void on_change() override { keeper_.note_change(); }
    void add_choices(BoardFrame& frame);

    PuzzleKeeper keeper_;
};

/// The puzzle that `start` sets up, if it is one. The player's modes are no part of it.
std::optional<RoundChoice> puzzle_in(const RoundStart& start, const Context& context);

}  // namespace snake::screens
