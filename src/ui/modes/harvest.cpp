#include "ui/board/arrivals.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

bool promises_the_harvest(const ShownFood& shown) {
    return shown.state.foods_eaten == 0;
}

class HarvestView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.is(piece_kinds::basket) ? Sound::deliver : plain;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::basket; }

    void list_arrivals(const Moment& moment, std::vector<Arrival>& arrivals) const override {
        if (moment.previous.foods_eaten == 0) {
            scatter_from_meal(moment, arrivals);
        }
    }

    /// The basket has fruit of its own.
    float fruit_share(const ShownFood& shown) const override {
        return promises_the_harvest(shown) ? 0 : 1;
    }

    void draw_behind_food(Canvas& canvas, const ShownFood& shown,
                          const BoardLayout& layout) const override {
        if (promises_the_harvest(shown)) {
            const float cells = shown.is_armoured() ? 1 : 1.5F;
            draw_rays(canvas, shown, layout);
            draw_with_shadow(
                canvas,
                {"basket", layout.square(cells, canvas.px(14)), 0, coarse_percent(shown.scale)},
                shown.centre, layout);
        }
    }
};

}  // namespace

const ModeView& harvest_view() {
    static constexpr HarvestView view;
    return view;
}

}  // namespace snake::ui
