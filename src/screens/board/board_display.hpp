#pragma once

#include <cstddef>
#include <optional>

#include "screens/board/step_source.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/bursts.hpp"

namespace snake::screens {

/// Draws a round's frames with the effects of its steps, and remembers where everything was,
/// which is what the player points at.
class BoardDisplay {
public:
    /// Both must outlive it.
    BoardDisplay(const ui::Catalogue& text, const Time& now) : text_(text), now_(now) {}

    /// `state` is the one after the step.
    void show(const StepFeedback& step, const State& state);
    bool animating() const;

    /// The scenery and the board.
    void draw_board(ui::Canvas& canvas, const BoardFrame& frame);

    /// Any controls, the numbers and the cards, over that. `focus` is one of the frame's choices.
    void draw_overlay(ui::Canvas& canvas, const BoardFrame& frame,
                      std::optional<std::size_t> focus);

    const ui::BoardLayout& board() const { return layout_.board; }
    gfx::Rect menu_button() const { return menu_button_; }
    std::optional<Scenery> scenery() const { return scenery_; }
    gfx::Rect tag() const { return tag_; }
    const DrawnCards& cards() const { return cards_; }

    /// Off the numbers, and off the cards, the heads and the food if it can be.
    ui::NoticeRoom notice_room(const State& state) const;

private:
    /// What stays on the board in place of the frame's own state, if anything does.
    const State* still_state(const BoardFrame& frame);
    void draw_lively_board(ui::Canvas& canvas, const BoardFrame& frame);
    float best_flash() const;

    const ui::Catalogue& text_;
    const Time& now_;
    ui::Bursts bursts_;
    ui::Arrivals arrivals_;
    Time flash_ends_;
    std::optional<State> ring_lifted_;  ///< Made once a step, while a bout's result shows.
    std::optional<Scenery> scenery_;
    ui::HudLayout layout_;
    gfx::Rect menu_button_;
    gfx::Rect tag_;
    DrawnCards cards_;
};

}  // namespace snake::screens
