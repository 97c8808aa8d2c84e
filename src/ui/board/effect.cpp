#include "ui/board/effect.hpp"

#include <algorithm>

#include "ui/easing.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

void draw_spray(Canvas& canvas, const Effect& effect, const Spray& spray,
                const BoardLayout& layout) {
    constexpr int fan_degrees = 120;
    const float scale = std::min(6 * effect.share, 1 - effect.share * effect.share);
    const int side = layout.pixels(spray.size * scale);
    if (motion_of(canvas) == Motion::calm || side <= 0) {
        return;
    }
    const Cell cell = effect.event.cell;
    const int arc = spray.towards ? fan_degrees : 360;
    // So that the sprays of neighbours differ.
    const int first =
        spray.towards ? degrees_of(*spray.towards) - arc / 2 : 47 * cell.x + 29 * cell.y;
    for (int bit = 0; bit < spray.count; ++bit) {
        const int degrees = first + (2 * bit + 1) * arc / (2 * spray.count);
        const float reach = spray.reach * (bit % 2 == 0 ? 1 : 0.7F);
        const gfx::Vec place = layout.centre_of(cell) +
                               gfx::Vec::towards(static_cast<float>(degrees)) *
                                   layout.length(reach * (0.3F + 0.7F * ease_out(effect.share)));
        if (spray.picture.empty()) {
            canvas.box(gfx::Rect::around(place.rounded(), {side, side}), spray.color,
                       canvas.theme().radius(side));
        } else {
            canvas.sprite({.picture = spray.picture,
                           .size = layout.square(spray.size, 2),
                           .percent = coarse_percent(scale)},
                          place);
        }
    }
}

}  // namespace snake::ui
