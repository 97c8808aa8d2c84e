#include "screens/play/controls.hpp"

namespace snake::screens {

std::optional<ui::Action> Controls::take(const ui::Input& input, Phase phase) {
    if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && !key->repeat) {
        held_keys_.insert(key->key);
        return ui::action_of(keys_, *key);
    }
    if (const auto* pad = std::get_if<ui::PadPress>(&input); pad != nullptr && !pad->repeat) {
        held_buttons_.insert(pad->button);
        return ui::action_of(pad->button, phase);
    }
    if (const auto* key = std::get_if<ui::KeyRelease>(&input)) {
        held_keys_.erase(key->key);
    } else if (const auto* pad = std::get_if<ui::PadRelease>(&input)) {
        held_buttons_.erase(pad->button);
    }
    return std::nullopt;
}

bool Controls::holds(ui::Action action) const {
    const auto is_key = [this, action](ui::Key key) { return ui::action_at(keys_, key) == action; };
    const auto is_button = [action](ui::PadButton button) {
        return ui::action_of(button, Phase::playing) == action;
    };
    return std::ranges::any_of(held_keys_, is_key) || std::ranges::any_of(held_buttons_, is_button);
}

void Controls::let_go() {
    held_keys_.clear();
    held_buttons_.clear();
}

bool asks_for_menu(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    return (key != nullptr && !key->repeat && key->key == ui::Key::escape) ||
           (pad != nullptr && !pad->repeat && pad->button == ui::PadButton::start);
}

bool asks_to_go_on(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    return (key != nullptr && !key->repeat && key->key == ui::Key::enter) ||
           (pad != nullptr && !pad->repeat && pad->button == ui::PadButton::b);
}

Direction two_button_turn(Direction button, Direction heading) {
    if (button == Direction::left) {
        return anticlockwise(heading);
    }
    return button == Direction::right ? clockwise(heading) : heading;
}

Direction turn_towards(gfx::Point click, Cell head, Direction heading,
                       const ui::BoardLayout& layout) {
    const gfx::Vec way = gfx::Vec::of(click.x, click.y) - layout.centre_of(head);
    const float to_the_right = way.dot(ui::vector_of(clockwise(heading)));
    if (std::abs(to_the_right) <= layout.length(0.5F)) {
        return heading;
    }
    return to_the_right > 0 ? clockwise(heading) : anticlockwise(heading);
}

}  // namespace snake::screens
