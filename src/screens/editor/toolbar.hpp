#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "editor/drawing_tools.hpp"
#include "editor/level_check.hpp"
#include "screens/context.hpp"

// The editor's toolbar above the board, and its three lines of words below.

namespace snake::screens {

/// The buttons of the editor's toolbar. The first seven are in the order of `editor::Tool`.
enum class EditorCommand : std::uint8_t {
    wall,
    line,
    eraser,
    start,
    pair,
    one_way,
    random,
    mirror,
    zoom,
    undo,
    redo,
    level,
    trial,
    save,
    leave,
    save_as,  ///< Its button is in the level's menu instead.
};

struct EditorButton {
    std::string_view name;  ///< Its key in the catalogue's sections.
    std::string_view icon;
    std::string_view shortcut;
};

inline constexpr std::array<EditorButton, 15> editor_buttons{{
    {"wall", "icons/tool_wall", "1"},
    {"line", "icons/tool_line", "2"},
    {"eraser", "icons/tool_eraser", "3"},
    {"start", "icons/tool_start", "4"},
    {"pair", "icons/tool_pair", "5"},
    {"one_way", "icons/tool_one_way", "6"},
    {"random", "icons/tool_random", "7"},
    {"mirror", "icons/tool_mirror", "X"},
    {"zoom", "icons/tool_zoom", "Z"},
    {"undo", "icons/tool_undo", "Ctrl+Z"},
    {"redo", "icons/tool_redo", "Ctrl+Y"},
    {"level", "icons/tool_level", "L"},
    {"trial", "icons/play", "T"},
    {"save", "icons/tool_save", "Ctrl+S"},
    {"leave", "icons/close", "Esc"},
}};

constexpr const EditorButton& button_of(EditorCommand command) {
    return editor_buttons.at(static_cast<std::size_t>(command));
}

constexpr EditorCommand command_for(editor::Tool tool) {
    return static_cast<EditorCommand>(tool);
}

/// Letters go by what the key prints, or by its place under a layout with no Latin letters.
std::optional<EditorCommand> editor_shortcut(const ui::KeyPress& press);

using ToolbarLayout = std::array<gfx::Rect, editor_buttons.size()>;

struct EditorBars {
    const editor::DrawingTools& tools;
    const editor::LevelCheck& check;
    std::optional<EditorCommand> pointed;  ///< By the mouse, or by the focus.
    bool has_focus = false;
};

ToolbarLayout lay_out_toolbar(const ui::Canvas& canvas);
gfx::Rect between_editor_bars(const ui::Canvas& canvas);

void draw_editor_bars(ui::Canvas& canvas, const Context& context, const EditorBars& bars);

/// Empty for a level with none.
std::string describe_flaw(const editor::LevelCheck& check, const ui::Catalogue& text);

}  // namespace snake::screens
