#include "ui/menu/menu_motion.hpp"

#include <utility>

#include "ui/easing.hpp"

namespace snake::ui {

void MenuMotion::advance(Time now, bool lively) {
    now_ = now;
    lively_ = lively;
    if (!std::exchange(has_begun_, true)) {
        entered_ = now + menu_motion_time;
    }
    if (!lively) {
        entered_ = arrived_ = now;
    }
}

float MenuMotion::share_until(Time end) const {
    return 1 - ramp(end - now_, Duration::zero(), menu_motion_time);
}

int MenuMotion::drop(const Canvas& canvas) const {
    return gfx::to_pixel(static_cast<float>(canvas.px(14)) * (1 - ease_out(entrance())));
}

gfx::Rect MenuMotion::follow(MenuPosition focus, gfx::Rect place) {
    if (std::exchange(focus_, focus).value_or(focus) != focus && lively_) {
        from_ = highlight_;
        arrived_ = now_ + menu_motion_time;
    }
    // It is under way in the very frame that answers the key.
    constexpr float head_start = 0.15F;
    const float left = (1 - head_start) * (1 - ease_out(share_until(arrived_)));
    const auto between = [left](int from, int to) {
        return to + gfx::to_pixel(static_cast<float>(from - to) * left);
    };
    return highlight_ = {between(from_.x, place.x), between(from_.y, place.y),
                         between(from_.width, place.width), between(from_.height, place.height)};
}

}  // namespace snake::ui
