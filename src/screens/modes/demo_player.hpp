#pragma once

#include <optional>

#include "screens/modes/demo.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// Shows the demo of some modes a few times over. Then it rests on the demo's still, so that the
/// game can sleep; with reduced motion it shows nothing else.
class DemoPlayer {
public:
    /// Other modes than the last begin their demo.
    void draw(ui::Canvas& canvas, gfx::Rect area, Modes modes, Time now);

    /// As last drawn.
    bool animating() const { return is_running_; }

private:
    void load(Modes modes, Time now);
    void draw_running(ui::Canvas& canvas, const ui::BoardLayout& layout, Time now);

    std::optional<Modes> modes_;
    Demo demo_;
    std::vector<Duration> reached_;  ///< For each frame, how long after the first.
    Time began_;
    ui::Arrivals arrivals_;
    bool is_running_ = false;
};

}  // namespace snake::screens
