#include "screens/context.hpp"

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "screens/languages.hpp"
#include "storage/archive.hpp"

namespace snake::screens {

std::shared_ptr<const career::Career> Context::career() const {
    auto counted = archive.career();
    return counted ? counted : std::make_shared<const career::Career>();
}

void Context::use_language(const std::string& code) {
    std::vector<formats::Problem> problems;
    text = load_language(
        player_folder, best_language(player_folder, std::array{code, system_language}),
        [&problems](formats::Problem problem) { problems.push_back(std::move(problem)); });
    notices.resolve(formats::Trouble::language_doubtful);
    for (const formats::Problem& problem : problems) {
        warn(problem, problem.trouble);
    }
}

void Context::reveal(std::string_view key, const std::filesystem::path& file) {
    notices.tell(text.format(key, formats::one_line(formats::to_utf8(file))));
    host.open_folder(file.parent_path());
}

void Context::warn(const formats::Problem& problem, ui::Notices::Cause cause) {
    notices.warn(text.format(fmt::format("trouble.{}", formats::trouble_names[problem.trouble]),
                             problem.detail),
                 cause);
}

void Context::warn_of_each(formats::Trouble trouble, const std::vector<std::string>& details) {
    for (const std::string& detail : details) {
        warn({trouble, detail});
    }
}

bool Context::attempt(formats::Trouble on_failure, const std::function<void()>& action) {
    try {
        action();
        notices.resolve(on_failure);
        return true;
    } catch (const formats::InputError& error) {
        warn({on_failure, error.what()}, on_failure);
    } catch (const SetupError& error) {
        warn({on_failure, error.what()}, on_failure);
    }
    return false;
}

std::string Context::key_label(ui::Key key) const {
    switch (key) {
        case ui::Key::none: return "–";
        case ui::Key::up: return "↑";
        case ui::Key::right: return "→";
        case ui::Key::down: return "↓";
        case ui::Key::left: return "←";
        case ui::Key::space: return text["key.space"];
        case ui::Key::left_shift: return text["key.left_shift"];
        case ui::Key::right_shift: return text["key.right_shift"];
        default: return keyboard.label(key);
    }
}

std::string Context::button_label(ui::PadAction action) const {
    const auto button = settings.pad.buttons[static_cast<std::size_t>(action)];
    return std::string(button ? formats::pad_button_names[*button] : "–");
}

std::string Context::start_over_button_label() const {
    const bool is_free = !ui::action_at(settings.pad.buttons, ui::start_over_button);
    return std::string(is_free ? formats::pad_button_names[ui::start_over_button] : "–");
}

const std::string& Context::action_name(ui::Action action) const {
    const bool toggles = (action == ui::Action::boost && settings.access.boost_toggle) ||
                         (action == ui::Action::rewind && settings.access.rewind_toggle);
    return text[fmt::format("action.{}{}", formats::action_names[action],
                            toggles ? "_toggle" : "")];
}

std::string Context::prompt_label(ui::Action action) const {
    if (pad && (action == ui::Action::pause || action == ui::Action::restart)) {
        return button_label(ui::PadAction::pause);
    }
    if (pad && action == ui::Action::rewind) {
        return button_label(ui::PadAction::rewind);
    }
    if (pad && action == ui::Action::start_over) {
        return start_over_button_label();
    }
    return key_label(ui::key_to_name(settings.keys, action, keyboard));
}

ui::Prompt Context::prompt(std::string_view sentence_key, ui::Action action) const {
    return {text[sentence_key], prompt_label(action)};
}

std::string Context::go_on_label() const {
    return pad ? button_label(ui::PadAction::go_on) : key_label(ui::Key::enter);
}

ui::Accessibility accessibility_of(const formats::Settings& settings) {
    return {settings.access.large_text, settings.access.reduced_motion};
}

}  // namespace snake::screens
