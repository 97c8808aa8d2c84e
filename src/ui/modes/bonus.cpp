#include <string>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class BonusView final : public ModeView {
    /// Its worth falls from the start.
    int warning_steps(const Item& item, int plain) const override {
        return item.kind == ItemKind::bonus ? item.lifetime : plain;
    }

    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const TextStyle style = sign_style(canvas, layout);
        for (const Item& item : moment.state.items) {
            if (item.kind == ItemKind::bonus) {
                const gfx::Rect place = item_rect(canvas, item.cell, layout);
                const bool fits_above = place.y - style.size >= layout.rect.y - layout.border;
                const int y = fits_above ? place.y - style.size / 2
                                         : gauge_under(canvas, place).bottom() + style.size * 3 / 4;
                canvas.text(std::to_string(bonus_points(item)), {place.centre().x, y}, style,
                            Align::centre);
            }
        }
    }
};

}  // namespace

const ModeView& bonus_view() {
    static constexpr BonusView view;
    return view;
}

}  // namespace snake::ui
