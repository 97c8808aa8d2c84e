#pragma once

#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "screens/board/step_source.hpp"
#include "ui/board/bursts.hpp"

namespace snake::screens {

/// A round on the screen, wherever its steps come from. It turns input into commands for its
/// source, draws the source's frames, and makes sounds and effects of its events.
class BoardScreen final : public Screen {
public:
    BoardScreen(Context& context, std::unique_ptr<StepSource> source)
        : context_(context), source_(std::move(source)) {}

    Next handle(const ui::Input& input) override;
    Next update() override;
    void interrupt() override;
    void draw(ui::Canvas& canvas) override;
    void draw_as_backdrop(ui::Canvas& canvas) override { draw_board(canvas, source_->frame()); }
    bool fills_window() const override { return true; }
    bool wants_music() const override { return source_->is_in_play(); }
    bool animating() const override { return source_->animating() || bursts_.active(context_.now); }

private:
    Next click(gfx::Point at);
    void press(Seating::Press pressed);
    void steer(int seat, Direction direction);
    std::optional<ui::Action> track_keys(const ui::Input& input);
    bool is_held(ui::Action action) const;
    void play_effects();
    void draw_board(ui::Canvas& canvas, const BoardFrame& frame);

    Context& context_;
    std::unique_ptr<StepSource> source_;
    ui::Bursts bursts_;
    std::set<ui::Key> held_keys_;
    std::set<ui::PadButton> held_buttons_;
    // As last drawn, which is what the player points at.
    ui::BoardLayout layout_;
    gfx::Rect menu_button_;
};

}  // namespace snake::screens
