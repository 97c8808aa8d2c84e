#include "screens/context.hpp"

#include "formats/input_error.hpp"

namespace snake::screens {

void Context::use_language(const std::string& code) {
    const std::string best = ui::best_language(std::array{code, system_language});
    if (best != text.code()) {
        text = ui::Catalogue(best);
    }
}

bool Context::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const formats::InputError& error) {
        notices.warn(error.what());
    } catch (const SetupError& error) {
        notices.warn(error.what());
    }
    return false;
}

void Context::choose_skin(const std::string& id) {
    attempt([&] {
        skins.use(id);
        settings.skin = skins.current();
    });
}

std::string Context::key_label(ui::Key key) const {
    switch (key) {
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

std::string Context::prompt_label(ui::Action action) const {
    if (pad && (action == ui::Action::pause || action == ui::Action::restart)) {
        return "A";
    }
    if (pad && action == ui::Action::rewind) {
        return "LB";
    }
    return key_label(ui::key_to_name(settings.keys, action, keyboard));
}

ui::Prompt Context::prompt(std::string_view sentence_key, ui::Action action) const {
    return {text[sentence_key], prompt_label(action)};
}

std::string Context::go_on_label() const {
    return pad ? "B" : key_label(ui::Key::enter);
}

ui::Accessibility accessibility_of(const formats::Settings& settings) {
    return {settings.access.large_text, settings.access.reduced_motion};
}

}  // namespace snake::screens
