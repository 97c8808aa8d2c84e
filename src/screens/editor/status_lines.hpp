#pragma once

#include <string>

#include "screens/context.hpp"
#include "screens/editor/toolbar.hpp"

// What the editor says: the three lines under the board, and the words that its dialogs share.

namespace snake::screens {

gfx::Rect status_lines_rect(const ui::Canvas& canvas);
void draw_status_lines(ui::Canvas& canvas, const Context& context, const EditorBars& bars);

/// Empty for a level with none.
std::string describe_flaw(const editor::LevelCheck& check, const ui::Catalogue& text);
std::string describe_limit(editor::Limit limit, const ui::Catalogue& text);
const std::string& goal_name(Goal goal, const ui::Catalogue& text);

}  // namespace snake::screens
