#pragma once

#include <functional>

#include "editor/document.hpp"
#include "screens/screen.hpp"

// What opens over the editor.

namespace snake::screens {

struct Answer {
    std::string label;
    std::function<void()> act;
};

struct Question {
    std::string title;
    std::string detail;
    std::vector<Answer> answers;  ///< Escape gives none of them.
};

std::unique_ptr<Screen> question_menu(Context& context, Question question);

/// Name, size, edges, target and speed. The document follows at once.
std::unique_ptr<Screen> level_properties_menu(Context& context, editor::Document& document);

/// A round on a playable level, of which nothing is stored.
std::unique_ptr<Screen> level_trial(Context& context, formats::Level level);

}  // namespace snake::screens
