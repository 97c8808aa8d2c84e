#pragma once

#include "ui/hud/top_bar.hpp"

namespace snake::ui {

/// The parts of the top bar, the most important first.
enum class BarField : std::uint8_t {
    score,
    time,
    target,
    powers,
    steps,
    best,
    modes,
    length,
    speed,
    fruit,
    bout,  ///< Only on a scoreboard.
};

/// Draws a field from `left` on, and returns its width: 0 if the round has no use for it.
int draw_bar_field(Canvas& canvas, const Catalogue& text, const TopBar& bar, BarField field,
                   int left);

}  // namespace snake::ui
