#include "screens/puzzles/puzzle_keys.hpp"

namespace snake::screens {
namespace {

/// X, or else the button that pauses, since a puzzle has no pause.
ui::PadButton hint_button(const ui::PadMap& buttons) {
    return ui::action_at(buttons, ui::PadButton::x) ? ui::button_for(buttons, ui::PadAction::pause)
                                                    : ui::PadButton::x;
}

std::optional<PuzzleCommand> command_of_action(ui::Action action) {
    switch (action) {
        case ui::Action::rewind: return PuzzleCommand::undo;
        case ui::Action::start_over: return PuzzleCommand::restart;
        default: return std::nullopt;
    }
}

std::optional<PuzzleCommand> command_of_key(const ui::KeyPress& press, const ui::KeyMap& keys) {
    const ui::Key letter = press.letter();
    const bool is_shortcut = press.control && (letter == ui::Key::z || letter == ui::Key::y);
    if (const auto action = ui::action_of(keys, press); action && !is_shortcut) {
        return command_of_action(*action);
    }
    if (letter == ui::Key::y || (letter == ui::Key::z && press.control && press.shift)) {
        return PuzzleCommand::redo;
    }
    if (letter == ui::Key::z || press.key == ui::Key::backspace) {
        return PuzzleCommand::undo;
    }
    return letter == ui::Key::h ? std::optional(PuzzleCommand::hint) : std::nullopt;
}

std::optional<PuzzleCommand> command_of_button(ui::PadButton button, const ui::PadMap& buttons) {
    if (button == hint_button(buttons)) {
        return PuzzleCommand::hint;
    }
    const auto action = ui::action_of(buttons, button, Phase::playing);
    if (action == ui::Action::boost) {
        return PuzzleCommand::redo;
    }
    return action ? command_of_action(*action) : std::nullopt;
}

/// Of the key that gives the letter, or nothing if the player has bound that key.
std::optional<std::string> free_letter(ui::Key letter, const Context& context) {
    const ui::Key printing = context.keyboard.key_printing(letter);
    const ui::Key key = printing != ui::Key::none ? printing : letter;
    return ui::bound_action(context.settings.keys, key) ? std::nullopt
                                                        : std::optional(context.key_label(key));
}

}  // namespace

std::optional<PuzzleCommand> puzzle_command(const ui::Input& input,
                                            const formats::Settings& settings) {
    if (const auto* key = std::get_if<ui::KeyPress>(&input)) {
        return command_of_key(*key, settings.keys);
    }
    const auto* pad = std::get_if<ui::PadPress>(&input);
    return pad != nullptr ? command_of_button(pad->button, settings.pad.buttons) : std::nullopt;
}

std::string puzzle_key_label(PuzzleCommand command, const Context& context) {
    switch (command) {
        case PuzzleCommand::undo: return free_letter(ui::Key::z, context).value_or("Ctrl+Z");
        case PuzzleCommand::redo: return free_letter(ui::Key::y, context).value_or("Ctrl+Y");
        case PuzzleCommand::hint:
            return free_letter(ui::Key::h, context).value_or(context.key_label(ui::Key::none));
        case PuzzleCommand::restart: break;
    }
    return context.key_label(
        ui::key_to_name(context.settings.keys, ui::Action::start_over, context.keyboard));
}

std::string puzzle_button_label(PuzzleCommand command, const Context& context) {
    switch (command) {
        case PuzzleCommand::undo: return context.button_label(ui::PadAction::rewind);
        case PuzzleCommand::redo: return context.button_label(ui::PadAction::boost);
        case PuzzleCommand::restart: return context.start_over_button_label();
        case PuzzleCommand::hint: break;
    }
    return std::string(formats::pad_button_names[hint_button(context.settings.pad.buttons)]);
}

}  // namespace snake::screens
