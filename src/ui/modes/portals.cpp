#include <string>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class PortalsView final : public ModeView {
    static bool is_portal(const State& state, std::size_t index) {
        return twin_index(state.rules.modes, index, state.food.size()).has_value();
    }

    void draw_behind_food(Canvas& canvas, const State& state, std::size_t index, gfx::Vec centre,
                          float scale, const BoardLayout& layout) const override {
        if (is_portal(state, index)) {
            canvas.sprite({"portal", layout.square(1.7F, canvas.px(15)), 0, coarse_percent(scale)},
                          centre);
        }
    }

    /// Numbers the pairs, if there is more than one.
    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        if (is_crowded(state)) {
            return;
        }
        const float run = food_motion(canvas, moment).run;
        for (std::size_t index = 0; state.food.size() > 2 && is_portal(state, index); ++index) {
            const Food& food = state.food[index];
            gfx::Vec place{0.5F, 0.5F};
            if (food.running && moment.previous.grid[food.cell] != Tile::food) {
                place = place + vector_of(*food.running) * (run - 1);
            }
            canvas.text(std::to_string(index / 2 + 1),
                        (layout.centre_of(food.cell) + place * layout.length(1)).rounded(),
                        sign_style(canvas, layout), Align::centre);
        }
    }
};

}  // namespace

const ModeView& portals_view() {
    static constexpr PortalsView view;
    return view;
}

}  // namespace snake::ui
