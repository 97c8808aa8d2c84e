#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "editor/drawing_tools.hpp"
#include "editor/level_check.hpp"
#include "ui/canvas.hpp"
#include "ui/input.hpp"

// The editor's buttons: a bar of them above the board, and a palette of things to its left.

namespace snake::screens {

class SolverQuery;

/// The values before these are those of `editor::Tool`.
enum class EditorCommand : std::uint8_t {
    mirror = editor::tool_count,
    zoom,
    undo,
    redo,
    solve,
    level,
    trial,
    save,
    leave,
    save_as,  ///< Its button is in the level's menu instead.
};

struct EditorButton {
    std::string_view name;  ///< Its key in the catalogue's sections.
    std::string_view shortcut;
    std::string_view icon;  ///< Without one, it shows what it places.
};

/// In the order of `EditorCommand`.
inline constexpr auto editor_buttons = std::to_array<EditorButton>({
    {"wall", "1", "icons/tool_wall"},
    {"line", "2", "icons/tool_line"},
    {"eraser", "3", "icons/tool_eraser"},
    {"start", "4", "icons/tool_start"},
    {"pair", "5", "icons/tool_pair"},
    {"one_way", "6", "icons/tool_one_way"},
    {"random", "7", "icons/tool_random"},
    {"food", "8"},
    {"number", "9"},
    {"key", "K"},
    {"door", "O"},
    {"key", "K"},
    {"door", "O"},
    {"key", "K"},
    {"door", "O"},
    {"crate", "C"},
    {"goal", "G"},
    {"arrow", "I"},
    {"bridge", "B"},
    {"mine", "N"},
    {"hunter", "H"},
    {"exit", "E"},
    {"room", "U"},
    {"rectangle", "R", "icons/tool_rectangle"},
    {"block", "R", "icons/tool_block"},
    {"fill", "F", "icons/tool_fill"},
    {"move", "V", "icons/tool_move"},
    {"mirror", "X", "icons/tool_mirror"},
    {"zoom", "Z", "icons/tool_zoom"},
    {"undo", "Ctrl+Z", "icons/tool_undo"},
    {"redo", "Ctrl+Y", "icons/tool_redo"},
    {"solve", "Q", "icons/tool_solve"},
    {"level", "L", "icons/tool_level"},
    {"trial", "T", "icons/play"},
    {"save", "Ctrl+S", "icons/tool_save"},
    {"leave", "Esc", "icons/close"},
});

static_assert(editor_buttons.size() == static_cast<std::size_t>(EditorCommand::save_as));

constexpr const EditorButton& button_of(EditorCommand command) {
    return editor_buttons.at(static_cast<std::size_t>(command));
}

constexpr EditorCommand command_for(editor::Tool tool) {
    return static_cast<EditorCommand>(tool);
}

/// Letters go by what the key prints, or by its place under a layout with no Latin letters. Of
/// tools that share a key, it gives the next after the one `in_use`.
std::optional<EditorCommand> editor_shortcut(const ui::KeyPress& press,
                                             editor::Tool in_use = editor::Tool::wall);

/// Where the focus goes from a button.
EditorCommand button_towards(EditorCommand from, Direction way);

/// Indexed by `EditorCommand`.
using ToolbarLayout = std::array<gfx::Rect, editor_buttons.size()>;

struct EditorBars {
    const editor::DrawingTools& tools;
    const editor::LevelCheck& check;
    const SolverQuery& solver;
    std::optional<EditorCommand> pointed;  ///< By the mouse, or by the focus.
    bool has_focus = false;
    bool has_old_par = false;
};

ToolbarLayout lay_out_toolbar(const ui::Canvas& canvas);
gfx::Rect between_editor_bars(const ui::Canvas& canvas);

void draw_toolbar(ui::Canvas& canvas, const EditorBars& bars, bool with_keys);

}  // namespace snake::screens
