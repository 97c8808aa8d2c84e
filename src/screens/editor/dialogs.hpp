#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/editor_session.hpp"
#include "screens/screen.hpp"

// What opens over the editor.

namespace snake::screens {

/// A question with a button for each answer.
struct Confirmation {
    struct Button {
        std::string label;
        std::function<void()> act;
    };

    std::string title;
    std::string detail;
    std::vector<Button> buttons;
    std::function<void()> on_escape = [] {};
};

std::unique_ptr<Screen> confirmation_dialog(Context& context, Confirmation confirmation);

/// All that is not drawn. The level follows at once. Its Save as closes it first.
std::unique_ptr<Screen> level_settings_menu(Context& context, editor::EditorSession& session,
                                            std::function<void()> save_as);

/// `accept` is given no empty name.
std::unique_ptr<Screen> level_name_prompt(Context& context, std::string title, std::string name,
                                          std::function<void(std::string)> accept);

/// A round on a playable level, of which nothing is stored.
std::unique_ptr<Screen> level_trial(Context& context, formats::Level level);

}  // namespace snake::screens
