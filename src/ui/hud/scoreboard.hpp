#pragma once

#include "ui/hud/top_bar.hpp"

namespace snake::ui {

/// The top bar's numbers in a round with several snakes. Returns how much of `area`'s width it
/// took.
int draw_scoreboard(Canvas& canvas, const Catalogue& text, const TopBar& bar, gfx::Rect area);

}  // namespace snake::ui
