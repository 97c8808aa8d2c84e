#pragma once

#include <string>

#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {

/// What hosting and joining both ask.
class FormScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

protected:
    /// A row that opens a prompt for `value`, which must outlive the menu.
    ui::MenuItem field(std::string_view key, std::string& value, std::size_t longest,
                       const std::string& shown) {
        const auto ask = [this, key, &value, longest] {
            go(Open{name_prompt(
                context, {text[key], value, [&value](const std::string& typed) { value = typed; },
                          longest})});
        };
        return ui::link(text[key], ask, shown);
    }

    ui::MenuItem name_field() {
        return field("name_prompt.player", settings.name, net::max_name,
                     player_name(settings.name, text));
    }

    ui::MenuItem password_field() {
        return field("online.password", password, net::max_password,
                     password.empty() ? text["common.none"] : std::string(6, '*'));
    }

    std::string password;
};

}  // namespace snake::screens
