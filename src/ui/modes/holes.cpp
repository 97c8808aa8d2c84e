#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

bool is_dark(gfx::Color color) {
    return (color.rgb >> 8U & gfx::opaque) < gfx::opaque / 2;
}

/// The snakes draw their own gaps.
class HolesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.kind == EventKind::crossed ? Sound::whoosh : plain;
    }

    /// Whatever the skin's ground, light and dark squares can be told apart.
    void draw_marks(Canvas& canvas, const Moment& /*moment*/,
                    const BoardLayout& layout) const override {
        const Theme& theme = canvas.theme();
        const gfx::Color ink = theme.ink();
        canvas.add(
            layout.rect,
            is_dark(theme.board)
                ? gfx::Chequer{(is_dark(ink) ? gfx::Color{0xffffff} : ink).with_alpha(40),
                               gfx::transparent, layout.cell}
                : gfx::Chequer{gfx::transparent,
                               (is_dark(ink) ? ink : gfx::Color{0}).with_alpha(28), layout.cell});
    }
};

}  // namespace

const ModeView& holes_view() {
    static constexpr HolesView view;
    return view;
}

}  // namespace snake::ui
