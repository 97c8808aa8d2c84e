#pragma once

#include <optional>

#include "match/time.hpp"
#include "ui/menu/menu_layout.hpp"

namespace snake::ui {

inline constexpr Duration menu_motion_time = std::chrono::milliseconds(120);

/// A menu's entrance and the glide of its focus. They change only the picture, never what a key
/// does.
class MenuMotion {
public:
    /// Before each frame. One that is not `lively` brings all motion to its end.
    void advance(Time now, bool lively);

    /// From 0 in the first frame to 1.
    float entrance() const { return share_until(entered_); }

    /// How many pixels the panel still has to rise.
    int drop(const Canvas& canvas) const;

    /// Where the highlight is on its way to `place`, which is that of the item at `focus`.
    gfx::Rect follow(MenuPosition focus, gfx::Rect place);

    bool moving(Time now) const { return now < std::max(entered_, arrived_); }

private:
    float share_until(Time end) const;

    Time now_;
    Time entered_;
    Time arrived_;
    bool has_begun_ = false;
    bool lively_ = false;
    std::optional<MenuPosition> focus_;
    gfx::Rect from_;
    gfx::Rect highlight_;
};

}  // namespace snake::ui
