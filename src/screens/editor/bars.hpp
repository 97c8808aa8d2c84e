#pragma once

#include "editor/survey.hpp"
#include "screens/context.hpp"
#include "screens/editor/commands.hpp"

// The editor's toolbar above the board, and its three lines of words below.

namespace snake::screens {

using ToolbarLayout = std::array<gfx::Rect, editor_buttons.size()>;

struct EditorBars {
    const editor::Workbench& bench;
    const editor::Survey& survey;
    std::optional<EditorCommand> pointed;  ///< By the mouse, or by the focus.
    bool has_focus = false;
};

ToolbarLayout lay_out_toolbar(const ui::Canvas& canvas);
gfx::Rect between_editor_bars(const ui::Canvas& canvas);

void draw_editor_bars(ui::Canvas& canvas, const Context& context, const EditorBars& bars);

/// Empty for a level with none.
std::string describe_flaw(const editor::Survey& survey, const ui::Catalogue& text);

}  // namespace snake::screens
