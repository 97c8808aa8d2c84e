#pragma once

#include <cstdint>
#include <optional>

#include "screens/board/step_source.hpp"
#include "screens/puzzles/puzzle_controls.hpp"
#include "screens/puzzles/puzzle_hint.hpp"
#include "screens/puzzles/puzzle_round.hpp"
#include "screens/round_choice.hpp"

namespace snake::screens {

/// A round with no clock: a cell for each press, with undo, redo and hints.
class PuzzleSource : public StepSource {
public:
    PuzzleSource(Context& context, RoundChoice choice, const LoadedSave* saved = nullptr);
    PuzzleSource(const PuzzleSource&) = delete;
    PuzzleSource& operator=(const PuzzleSource&) = delete;

    void update(HeldActions held) override;
    const State& state() const override { return round_.state(); }
    BoardFrame frame() override;
    void draw_marks(ui::Canvas& canvas, const ui::BoardLayout& board) override;
    bool wants_music() const override { return is_attended_ && !is_solved(); }
    bool has_choices() const override { return is_solved(); }
    bool animating() const override;
    std::optional<Next> intercept(const ui::Input& input) override;
    bool steer(int seat, Direction direction) override;
    void act(ui::Action action) override;
    void interrupt() override;

protected:
    virtual void before_restarting() {}

    /// After each move, undo, redo and restart.
    virtual void on_change() {}

    const RoundChoice& choice() const { return choice_; }
    const PuzzleRound& round() const { return round_; }
    bool is_solved() const { return state().phase == Phase::won; }
    bool is_repeating() const { return controls_.is_repeating(); }

    /// If it is one of the game's own.
    std::optional<int> number() const;

    /// Returns whether there was a move to take back.
    bool restart();

    Context& context_;

private:
    /// What the snake was last seen to do.
    struct Gesture {
        enum class Kind : std::uint8_t { none, forth, back, bump };

        Kind kind = Kind::none;
        Time began;
        Direction way = Direction::up;  ///< Of a bump.
    };

    /// Returns whether it did anything.
    bool obey(PuzzleCommand command);
    bool undo();
    bool redo();
    void bump(Direction way);
    void repeat_move(const ui::Input& input);
    std::optional<Next> click(gfx::Point at);
    void note_change(Gesture::Kind kind, State before, EventList events = {});

    float gesture_done() const;
    Duration since_end() const;
    ui::Moment moment() const;
    PuzzleCaption caption() const;

    RoundChoice choice_;
    PuzzleRound round_;
    State start_;
    PuzzleHint hint_{context_.host, round_};
    PuzzleControls controls_{context_, round_, [this](PuzzleCommand each) { return obey(each); },
                             [this] { return caption(); }};
    bool is_attended_;  ///< From a move until the player turns to something else.
    Gesture gesture_;
    State other_end_;                       ///< Of the gesture, from the state that stands.
    std::optional<ui::BoardLayout> board_;  ///< As last drawn.
};

}  // namespace snake::screens
