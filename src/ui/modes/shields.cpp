#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class ShieldsView final : public ModeView {
    float fruit_share(const ShownFood& shown) const override {
        return shown.badge(piece_kinds::shield) != nullptr ? 0.85F : 1;
    }

    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.is(piece_kinds::shield) ? Sound::unlock : plain;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::shield; }

    void draw_on_food(Canvas& canvas, const ShownFood& shown,
                      const BoardLayout& layout) const override {
        const Piece* shield = shown.badge(piece_kinds::shield);
        for (const Direction side : directions) {
            if (shield != nullptr && shield->has_side(side)) {
                draw_with_shadow(canvas,
                                 {"shield", layout.square(1.5F, canvas.px(14)), degrees_of(side),
                                  coarse_percent(shown.scale)},
                                 shown.centre, layout);
            }
        }
    }
};

}  // namespace

const ModeView& shields_view() {
    static constexpr ShieldsView view;
    return view;
}

}  // namespace snake::ui
