#include <bitset>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/board/warps_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

/// Pairs move up the list as others are eaten. So that a few keep their looks meanwhile, each takes
/// the style that its place suggests, or the next that no older pair has.
PairStyle style_of_pair(const State& state, std::size_t index) {
    constexpr std::size_t styles = 7;
    if (state.food.size() <= 2 || state.food.size() > 2 * styles ||
        state.rules.modes.has(Mode::runaway) || state.rules.modes.has(Mode::magnet)) {
        return PairStyle::of(static_cast<int>(index / 2));
    }
    std::bitset<styles> taken;
    std::size_t mark = 0;
    for (std::size_t older = 0; older <= index; older += 2) {
        const Cell cell = state.food[older].cell;
        for (mark = (cell.x + 3 * cell.y) % styles; taken[mark];) {
            mark = (mark + 1) % styles;
        }
        taken.set(mark);
    }
    return PairStyle::of(static_cast<int>(mark));
}

class PortalsView final : public ModeView {
    static bool is_portal(const ShownFood& shown) {
        return twin_index(shown.state.rules.modes, shown.index, shown.state.food.size())
            .has_value();
    }

    void draw_behind_food(Canvas& canvas, const ShownFood& shown,
                          const BoardLayout& layout) const override {
        if (is_portal(shown)) {
            canvas.sprite({.picture = "portal",
                           .size = layout.square(1.6F, canvas.px(15)),
                           .percent = coarse_percent(shown.scale),
                           .recolor = style_of_pair(shown.state, shown.index).dye(canvas.theme())},
                          shown.centre);
        }
    }

    /// Gives the pairs their emblems, if there is more than one.
    void draw_on_food(Canvas& canvas, const ShownFood& shown,
                      const BoardLayout& layout) const override {
        if (shown.state.food.size() > 2 && is_portal(shown) && shown.scale >= least_signed_scale) {
            style_of_pair(shown.state, shown.index)
                .draw_emblem(canvas, shown.centre + gfx::Vec{0.42F, 0.42F} * layout.length(1),
                             std::max(layout.pixels(0.6F), canvas.px(9)));
        }
    }
};

}  // namespace

const ModeView& portals_view() {
    static constexpr PortalsView view;
    return view;
}

}  // namespace snake::ui
