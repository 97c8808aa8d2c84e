#include "screens/editor/controls.hpp"

#include "ui/menu/menu_control.hpp"

namespace snake::screens {
namespace {

constexpr int cursor_stride = 8;

bool uses_tool(ui::Key key) {
    return key == ui::Key::space || key == ui::Key::enter || key == ui::Key::keypad_enter;
}

bool uses_eraser(ui::Key key) {
    return key == ui::Key::del || key == ui::Key::backspace;
}

bool is_often_pressed_again(EditorCommand command) {
    return command >= EditorCommand::mirror && command <= EditorCommand::solve;
}

/// Among those that put something on the board, or take it off.
EditorCommand tool_beside(const editor::DrawingTools& tools, int direction) {
    constexpr int among = static_cast<int>(editor::Tool::rectangle);
    const editor::Tool from = tools.tool() < editor::Tool::rectangle ? tools.tool() : tools.paint();
    return static_cast<EditorCommand>((static_cast<int>(from) + direction + among) % among);
}

/// Through the rectangles, fill and move, and then back to the paint by itself.
EditorCommand next_area_tool(const editor::DrawingTools& tools) {
    if (tools.tool() == editor::Tool::move) {
        return command_for(tools.paint());
    }
    const auto next = static_cast<editor::Tool>(static_cast<int>(tools.tool()) + 1);
    return command_for(std::max(next, editor::Tool::rectangle));
}

}  // namespace

std::optional<EditorCommand> EditorControls::take(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    if (key == nullptr && pad == nullptr) {
        take_release(input);
        return take_pointer(input);
    }
    const auto action =
        key != nullptr && !key->control ? ui::action_at(keys_, key->key) : std::nullopt;
    const bool steers = action && ui::direction_of(*action);
    if (const auto command =
            key != nullptr && !steers ? editor_shortcut(*key, tools_.tool()) : std::nullopt) {
        focus_toolbar(false);
        // The mirror has four settings, and its hint names the one in force.
        pointed_ = command == EditorCommand::mirror ? command : std::nullopt;
        return command;
    }
    if (in_toolbar_) {
        return take_in_toolbar(input);
    }
    pointed_.reset();
    return key != nullptr ? take_key(*key) : take_pad(*pad);
}

std::optional<EditorCommand> EditorControls::take_key(const ui::KeyPress& press) {
    const bool is_arrow = press.key >= ui::Key::right && press.key <= ui::Key::up;
    const auto action = ui::action_at(is_arrow ? formats::default_keys : keys_, press.key);
    const auto direction = action ? ui::direction_of(*action) : std::nullopt;
    if (uses_tool(press.key) || uses_eraser(press.key)) {
        if (!press.repeat) {
            uses_tool(press.key) ? tools_.press() : tools_.press_eraser();
        }
    } else if (direction && !press.control) {
        move_cursor(*direction, press.shift ? cursor_stride : 1);
    } else if (press.key == ui::Key::tab) {
        focus_toolbar(!press.repeat);
    } else if (press.key == ui::Key::escape && !press.repeat && !tools_.back_out()) {
        return EditorCommand::leave;
    }
    return std::nullopt;
}

std::optional<EditorCommand> EditorControls::take_pad(const ui::PadPress& press) {
    switch (press.button) {
        case ui::PadButton::a: tools_.press(); break;
        case ui::PadButton::b: tools_.press_eraser(); break;
        case ui::PadButton::start: focus_toolbar(true); break;
        case ui::PadButton::left_shoulder: return tool_beside(tools_, -1);
        case ui::PadButton::right_shoulder: return tool_beside(tools_, 1);
        case ui::PadButton::x: return next_area_tool(tools_);
        default:
            if (press.button <= ui::PadButton::left) {
                move_cursor(static_cast<Direction>(press.button), 1);
            }
    }
    return std::nullopt;
}

std::optional<EditorCommand> EditorControls::take_in_toolbar(const ui::Input& input) {
    using ui::MenuCommand;
    const auto command = ui::menu_command(input);
    const EditorCommand focused = pointed_.value_or(command_for(tools_.tool()));
    if (command == MenuCommand::choose) {
        if (!is_often_pressed_again(focused)) {
            focus_toolbar(false);
        }
        return focused;
    }
    if (command == MenuCommand::back) {
        focus_toolbar(false);
    } else if (command) {
        pointed_ = button_towards(focused, static_cast<Direction>(*command));
    }
    return std::nullopt;
}

void EditorControls::take_release(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyRelease>(&input);
    const auto* pad = std::get_if<ui::PadRelease>(&input);
    if ((key != nullptr && (uses_tool(key->key) || uses_eraser(key->key))) ||
        (pad != nullptr && (pad->button == ui::PadButton::a || pad->button == ui::PadButton::b))) {
        tools_.release();
    } else if (std::holds_alternative<ui::FocusLost>(input) ||
               std::holds_alternative<ui::PadRemoved>(input)) {
        tools_.cancel();
    }
}

std::optional<EditorCommand> EditorControls::take_pointer(const ui::Input& input) {
    if (const auto* move = std::get_if<ui::PointerMove>(&input)) {
        point_at(move->at, move->dragging || move->right_dragging);
    } else if (const auto* click = std::get_if<ui::Click>(&input)) {
        if (!point_at(click->at, false)) {
            return pointed_;
        }
        tools_.press();
        dragging_ = true;
    } else if (const auto* right_click = std::get_if<ui::RightClick>(&input)) {
        if (point_at(right_click->at, false)) {
            tools_.press_eraser();
            dragging_ = true;
        }
    } else if (const auto* release = std::get_if<ui::ClickRelease>(&input);
               release != nullptr && dragging_) {
        point_at(release->at, true);
        point_at(release->at, false);
    } else if (const auto* wheel = std::get_if<ui::Wheel>(&input)) {
        camera_.zoom(-wheel->notches, tools_.cursor());
    }
    return std::nullopt;
}

bool EditorControls::point_at(gfx::Point at, bool dragging) {
    if (dragging_ && !dragging) {
        dragging_ = false;
        tools_.release();
    }
    const bool on_board = camera_.area().intersection(camera_.layout().rect).contains(at);
    if (dragging_ || (on_board && !tools_.held())) {
        tools_.move_to(camera_.cell_at(at));
    }
    focus_toolbar(false);
    for (std::size_t index = 0; index < toolbar_.size() && !dragging_; ++index) {
        if (toolbar_[index].contains(at)) {
            pointed_ = static_cast<EditorCommand>(index);
        }
    }
    return on_board;
}

void EditorControls::move_cursor(Direction direction, int distance) {
    tools_.move_to(shifted(tools_.cursor(), direction, distance));
    camera_.reveal(tools_.cursor());
}

void EditorControls::focus_toolbar(bool focused) {
    in_toolbar_ = focused;
    pointed_ = focused ? std::optional(command_for(tools_.tool())) : std::nullopt;
}

}  // namespace snake::screens
