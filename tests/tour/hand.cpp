#include "tour/hand.hpp"

#include "screens/highlight.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::test {

using ui::Key;
using ui::PadButton;

void Hand::open(std::initializer_list<std::string_view> keys) {
    switch (device_) {
        case Device::keyboard: player_.press(Key::escape); break;
        case Device::mouse:
            player_.send(ui::Click{ui::menu_button_rect(player_.canvas()).centre()});
            break;
        case Device::pad: player_.press(PadButton::start); break;
    }
    for (const std::string_view key : keys) {
        choose(key);
    }
}

void Hand::choose_text(const std::string& text) {
    if (device_ == Device::mouse) {
        player_.click(text);
    } else {
        walk_to(text);
        confirm();
    }
}

void Hand::tick(std::string_view key) {
    const std::string& text = player_.context.text[key];
    if (device_ == Device::mouse) {
        player_.send(ui::PointerMove{player_.find(text).value().centre()});
        const gfx::Rect chip = focus().value();
        player_.send(ui::Click{{chip.right() - chip.height / 3, chip.centre().y}});
        return;
    }
    walk_to(text);
    device_ == Device::pad ? player_.press(PadButton::x) : player_.press(Key::space);
}

void Hand::confirm_here() {
    if (device_ != Device::mouse) {
        confirm();
        return;
    }
    const gfx::Point place = focus().value_or(gfx::Rect{}).centre();
    player_.send(ui::Click{place});
    player_.send(ui::ClickRelease{place});
}

void Hand::back() {
    switch (device_) {
        case Device::keyboard: player_.press(Key::escape); break;
        case Device::mouse: player_.send(ui::RightClick{}); break;
        case Device::pad: player_.press(PadButton::b); break;
    }
}

void Hand::play() {
    switch (device_) {
        case Device::keyboard:
            player_.press(has_ended(player_.state().phase) ? Key::p : Key::space);
            break;
        case Device::mouse:
            has_ended(player_.state().phase) ? player_.click(player_.context.text["card.again"])
                                             : player_.send(ui::Click{{320, 240}});
            break;
        case Device::pad: player_.press(PadButton::a); break;
    }
}

void Hand::type(std::string_view text) {
    if (device_ == Device::keyboard) {
        player_.send(ui::TextInput{std::string(text)});
        return;
    }
    for (const char character : text) {
        choose_text({character});
    }
}

void Hand::press_tool(screens::EditorCommand command) {
    const gfx::Rect button =
        screens::lay_out_toolbar(player_.canvas())[static_cast<std::size_t>(command)];
    if (device_ == Device::mouse) {
        player_.send(ui::Click{button.centre()});
        player_.send(ui::ClickRelease{button.centre()});
        return;
    }
    device_ == Device::pad ? player_.press(PadButton::start) : player_.press(Key::tab);
    const std::string& name =
        player_.context.text[fmt::format("editor_command.{}", screens::button_of(command).name)];
    for (std::size_t tries = 0; tries < screens::editor_buttons.size() && !player_.find(name);
         ++tries) {
        move(Direction::right);
    }
    confirm();
}

void Hand::walk_to(const std::string& text) {
    for (int tries = 0; tries < 40; ++tries) {
        const gfx::Rect here = focus().value_or(gfx::Rect{});
        const auto place = player_.find(text);
        const gfx::Point goal = place ? place->centre() : gfx::Point{0, here.bottom()};
        if (here.contains(goal)) {
            return;
        }
        if (goal.y < here.y || goal.y >= here.bottom()) {
            move(goal.y < here.y ? Direction::up : Direction::down);
        } else {
            move(goal.x < here.x ? Direction::left : Direction::right);
        }
    }
    throw std::runtime_error("the focus does not reach " + text);
}

void Hand::move(Direction way) {
    constexpr std::array arrows{Key::up, Key::right, Key::down, Key::left};
    device_ == Device::pad ? player_.press(static_cast<PadButton>(way))
                           : player_.press(arrows[static_cast<std::size_t>(way)]);
}

void Hand::confirm() {
    device_ == Device::pad ? player_.press(PadButton::a) : player_.press(Key::enter);
}

void Hand::rest() {
    ui::Canvas still(player_.stage.viewport, player_.stage.theme, player_.stage.fonts,
                     {.large_text = player_.settings.access.large_text, .reduced_motion = true});
    player_.game->draw(still);
}

std::optional<gfx::Rect> Hand::focus() {
    rest();
    return highlight_in(player_);
}

}  // namespace snake::test
