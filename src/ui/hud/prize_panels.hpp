#pragma once

#include <functional>
#include <string>
#include <vector>

#include "match/time.hpp"
#include "ui/canvas.hpp"

// What a result card says of prizes: those just won, and the one to try for next.

namespace snake::ui {

struct ShownPrize {
    std::function<void(Canvas&, gfx::Rect)> picture;
    std::string name;
    std::string words;
};

/// Empty while it is being worked out.
struct ShownGoal {
    std::string caption;
    ShownPrize prize;
    std::string progress;  ///< Without it there is no gauge.
    float share = 0;
};

/// The same for any goal, in the units of `Canvas::px`.
inline constexpr gfx::Size goal_size{350, 60};

/// On a face that is already drawn, which is the accent's colour if it is `lit`.
void draw_goal(Canvas& canvas, const ShownGoal& goal, gfx::Rect area, float zoom, bool lit);

/// The prizes that a round has won. They pop in one after another.
struct Plaque {
    std::string caption;
    std::vector<ShownPrize> prizes;
    Duration age{};
};

/// From this age on, nothing on a plaque moves.
inline constexpr std::chrono::milliseconds plaque_at_rest{700};

gfx::Size plaque_size(const Canvas& canvas, const Plaque& plaque, float zoom, int most_width);
void draw_plaque(Canvas& canvas, const Plaque& plaque, gfx::Rect bounds, float zoom);

}  // namespace snake::ui
