#pragma once

#include "ui/hud/hud.hpp"

namespace snake::ui {

/// The room that the round's numbers need beside the board.
gfx::Size least_side_panel(const Canvas& canvas, const State& state);

/// The numbers one under another from the top of `column`, as many as fit.
void draw_side_panel(Canvas& canvas, const Catalogue& text, const Hud& hud, gfx::Rect column);

}  // namespace snake::ui
