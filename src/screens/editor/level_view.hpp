#pragma once

#include <span>

#include "editor/drawing_tools.hpp"
#include "editor/level_check.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// The board as it will be played.
void draw_level(ui::Canvas& canvas, const editor::EditableLevel& level,
                const editor::LevelCheck& check, const ui::BoardLayout& layout);

/// Over that: the flaws, the starts, the solver's `route`, the mirror, the selection and the
/// cursor.
void draw_editor_overlay(ui::Canvas& canvas, const editor::DrawingTools& tools,
                         const editor::LevelCheck& check, std::span<const Start> route,
                         const ui::BoardLayout& layout);

}  // namespace snake::screens
