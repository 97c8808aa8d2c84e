#pragma once

#include "snake/level.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// One thing that a level places, as it looks in play on a cell that is `place`.
void draw_placed(Canvas& canvas, const Placed& placed, gfx::Rect place);

}  // namespace snake::ui
