#include "ui/board/shown_pieces.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

bool uses_an_arrow(const Event& event) {
    return event.kind == EventKind::passed && event.is(piece_kinds::arrow);
}

class ArrowsView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return uses_an_arrow(event) ? Sound::whoosh : plain;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::arrow; }

    /// An arrow works until its last step, so it is never too faint to see. One that a level has
    /// placed never wears.
    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        constexpr int worn_steps = 20;
        constexpr int faint_steps = 6;
        for (const ShownPiece& shown : shown_pieces(canvas, moment, piece_kinds::arrow)) {
            const Piece& arrow = shown.piece;
            if (!arrow.value) {
                canvas.sprite({"arrow_painted", layout.square(1), degrees_of(*arrow.direction)},
                              layout.centre_of(arrow.cell));
                continue;
            }
            const Canvas::Layer fading(canvas, layout.rect, *arrow.value > faint_steps ? 1 : 0.65F);
            canvas.sprite({*arrow.value > worn_steps ? "arrow" : "arrow_worn", layout.square(1),
                           degrees_of(*arrow.direction), std::min(shown.percent, 100)},
                          layout.centre_of(arrow.cell));
        }
    }

    Duration effect_time(const Event& event) const override {
        return uses_an_arrow(event) ? 320ms : 0ms;
    }

    /// It lifts off the ground, over the snake that hid it.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        const float lift = motion_of(canvas) == Motion::lively ? ease_out(effect.share) : 0.5F;
        const Canvas::Layer fading(canvas, layout.rect, ramp(lift, 1, 0.7F));
        canvas.sprite({"arrow_lit", layout.square(2), degrees_of(effect.heading),
                       coarse_percent(0.55F + 0.45F * lift)},
                      layout.centre_of(effect.event.cell));
    }
};

}  // namespace

const ModeView& arrows_view() {
    static constexpr ArrowsView view;
    return view;
}

}  // namespace snake::ui
