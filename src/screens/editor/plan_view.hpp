#pragma once

#include "editor/survey.hpp"
#include "editor/workbench.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// The board as it will be played, and over it the starts, the flaws, the mirror and the cursor.
void draw_plan(ui::Canvas& canvas, const editor::Workbench& bench, const editor::Survey& survey,
               const ui::BoardLayout& layout);

}  // namespace snake::screens
