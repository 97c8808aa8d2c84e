#include "ui/board/dishes.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// The snakes draw their own faint parts.
class LayersView final : public ModeView {
    bool draws(PieceKind kind) const override { return kind == piece_kinds::faint_food; }

    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.kind == EventKind::ate ? Sound::swap : plain;
    }

    /// A faint food is a pale fruit in a dashed ring, as a faint body is a pale one between dashes.
    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const bool has_swapped = (moment.state.foods_eaten - moment.previous.foods_eaten) % 2 != 0;
        const Canvas::Layer coming(canvas, canvas.bounds(),
                                   has_swapped ? as_shown(moment, canvas.theme()).progress : 1);
        const bool is_pixel_art = canvas.theme().corners == Corners::square;
        for (const Piece& piece : moment.state.pieces) {
            if (piece.kind == piece_kinds::faint_food) {
                const gfx::Vec centre = layout.centre_of(piece.cell);
                canvas.sprite(
                    {piece.kind.name, layout.square(is_pixel_art ? 1 : 1.2F, canvas.px(9))},
                    centre);
                const Canvas::Layer pale(canvas, canvas.bounds(), 0.4F);
                canvas.sprite({food_picture(canvas, fruits.at(*piece.value)), layout.square(0.85F)},
                              centre);
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        return event.kind == EventKind::ate ? 450ms : 0ms;
    }

    /// A ring of dots spreads from the meal, as the swap does.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        constexpr int dots = 30;
        if (motion_of(canvas) == Motion::calm) {
            return;
        }
        const float radius = layout.length(0.9F + 4.5F * ease_out(effect.share));
        const int side = std::max(layout.pixels(0.2F * (1 - 0.5F * effect.share)), 2);
        const Canvas::Layer fading(canvas, layout.rect, 0.7F * ramp(effect.share, 1, 0.4F));
        for (int dot = 0; dot < dots; ++dot) {
            const gfx::Vec place = layout.centre_of(effect.event.cell) +
                                   gfx::Vec::towards(static_cast<float>(dot) * 360 / dots) * radius;
            layout.for_each_copy(place, effect.edges, side, [&](gfx::Vec offset) {
                canvas.box(gfx::Rect::around((place + offset).rounded(), {side, side}),
                           canvas.theme().ink(), canvas.theme().radius(side));
            });
        }
    }
};

}  // namespace

const ModeView& layers_view() {
    static constexpr LayersView view;
    return view;
}

}  // namespace snake::ui
