#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "screens/board/step_source.hpp"
#include "screens/puzzles/puzzle_controls.hpp"
#include "screens/puzzles/puzzle_hint.hpp"
#include "screens/puzzles/puzzle_keeper.hpp"
#include "screens/puzzles/puzzle_round.hpp"

namespace snake::screens {

enum class PuzzleKeeping : std::uint8_t {
    stored,      ///< The player's own round: saved, logged and scored, with the menu over it.
    not_stored,  ///< The editor's trial, to which Esc leads back.
};

/// A round with no clock: a cell for each press, with undo, redo and hints.
class PuzzleSource final : public StepSource {
public:
    PuzzleSource(Context& context, RoundChoice choice, PuzzleKeeping keeping,
                 const LoadedSave* saved = nullptr);
    PuzzleSource(const PuzzleSource&) = delete;
    PuzzleSource& operator=(const PuzzleSource&) = delete;
    ~PuzzleSource() override;

    void update(HeldActions held) override;
    const State& state() const override { return round_.state(); }
    BoardFrame frame() override;
    void draw_marks(ui::Canvas& canvas, const ui::BoardLayout& board) override;
    bool is_in_play() const override { return !is_solved(); }
    bool has_choices() const override { return is_solved(); }
    bool animating() const override;
    std::optional<Next> intercept(const ui::Input& input) override;
    Next menu(std::optional<gfx::Point> corner) override;
    std::optional<Next> go_on() override;
    bool steer(int seat, Direction direction) override;
    void act(ui::Action action) override;
    void interrupt() override { controls_.let_go(); }

    /// Whether `start` is this very puzzle, still unsolved, or the save that holds it.
    bool is_at(const RoundStart& start) const;

    /// Before another round takes the board. Returns whether it is kept among the saves.
    bool set_aside() { return keeper_ && keeper_->set_aside(); }

private:
    /// What the snake was last seen to do.
    struct Gesture {
        enum class Kind : std::uint8_t { none, forth, back, bump };

        Kind kind = Kind::none;
        Time began;
        Direction way = Direction::up;  ///< Of a bump.
    };

    const Setup& setup() const { return round_.recording().setup(); }
    bool is_solved() const { return state().phase == Phase::won; }
    std::optional<int> number() const;

    /// Returns whether it did anything.
    bool obey(PuzzleCommand command);
    bool undo();
    bool redo();
    bool restart();
    void bump(Direction way);
    void repeat_move(const ui::Input& input);
    std::optional<Next> click(gfx::Point at);
    void note_change(Gesture::Kind kind, State before, EventList events = {});

    float gesture_done() const;
    Duration since_end() const;
    ui::Moment moment() const;
    PuzzleCaption caption() const;
    void add_result(BoardFrame& frame);

    Context& context_;
    RoundChoice choice_;
    PuzzleRound round_;
    State start_;
    std::optional<PuzzleKeeper> keeper_;
    PuzzleHint hint_{context_.host, round_};
    PuzzleControls controls_{context_, round_, [this](PuzzleCommand each) { return obey(each); },
                             [this] { return caption(); }};
    Gesture gesture_;
    State other_end_;                       ///< Of the gesture, from the state that stands.
    std::optional<ui::BoardLayout> board_;  ///< As last drawn.
};

std::unique_ptr<StepSource> puzzle_source(Context& context, RoundChoice choice,
                                          PuzzleKeeping keeping);

/// The puzzle that `start` sets up, if it is one. The player's modes are no part of it.
std::optional<RoundChoice> puzzle_in(const RoundStart& start, const Context& context);

}  // namespace snake::screens
