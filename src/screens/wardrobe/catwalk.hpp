#pragma once

#include <optional>

#include "match/time.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// A close view of a snake that goes round and eats, in the canvas's look. A few laps after the
/// look last changed it comes to rest, so that the game can sleep; with reduced motion it never
/// moves.
class Catwalk {
public:
    void draw(ui::Canvas& canvas, gfx::Rect area, Time now);

    /// As last drawn.
    bool animating() const { return is_moving_; }

    /// The width that suits an area of this height.
    static int width_for(int height);

private:
    void keep_going(Time now);
    void draw_moving(ui::Canvas& canvas, const ui::BoardLayout& layout, Time now);

    std::optional<formats::Look> shown_;
    Time began_;
    Time rests_;
    ui::Arrivals arrivals_;
    bool is_moving_ = false;
};

}  // namespace snake::screens
