#include "screens/editor/commands.hpp"

namespace snake::screens {

std::optional<EditorCommand> editor_shortcut(const ui::KeyPress& press) {
    using ui::Key;
    const Key key = press.printed == Key::none ? press.key : press.printed;
    if (press.control && (key == Key::y || key == Key::z)) {
        return key == Key::y || press.shift ? EditorCommand::redo : EditorCommand::undo;
    }
    if (press.repeat) {
        return std::nullopt;
    }
    if (press.control) {
        return key == Key::s ? std::optional(EditorCommand::save) : std::nullopt;
    }
    const int digit = static_cast<int>(key) - static_cast<int>(Key::one);
    if (digit >= 0 && digit < editor::tool_count) {
        return static_cast<EditorCommand>(digit);
    }
    switch (key) {
        case Key::x: return EditorCommand::mirror;
        case Key::z: return EditorCommand::zoom;
        case Key::l: return EditorCommand::level;
        case Key::t: return EditorCommand::trial;
        default: return std::nullopt;
    }
}

}  // namespace snake::screens
