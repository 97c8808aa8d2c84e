#include "platform/system.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <sstream>
#include <utility>

#include "formats/bytes.hpp"
#include "formats/text.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

std::string variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// SDL reads LANG alone, and puts it before LANGUAGE.
std::string posix_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (std::string locale = variable(name); !locale.empty()) {
            return locale;
        }
    }
    return {};
}

/// "zh_CN.UTF-8" gives "zh".
void add_language(std::vector<std::string>& languages, std::string_view locale) {
    std::string code(locale.substr(0, locale.find_first_of("_-.@")));
    SDL_strlwr(code.data());
    if (!code.empty() && code != "c" && code != "posix" &&
        std::ranges::find(languages, code) == languages.end()) {
        languages.push_back(std::move(code));
    }
}

/// A signal handler can reach nothing else.
std::atomic<bool>& stop_noted() {
    static constinit std::atomic<bool> noted = false;
    return noted;
}

}  // namespace

void watch_for_stops() {
#ifndef _WIN32
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { stop_noted() = true; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGCONT, &action, nullptr);
#endif
}

bool was_stopped() {
    return stop_noted().exchange(false);
}

#ifndef _WIN32  // Windows has windows_console.cpp instead.

std::vector<std::string> start_process(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

bool errors_can_be_read() {
    return true;
}

#endif

void show_error(const std::string& message) {
    // sdl2-compat would try only the chosen video driver, which may be what failed.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "", SDL_HINT_OVERRIDE);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Snake cannot run", message.c_str(), nullptr);
}

std::vector<std::string> preferred_languages() {
    std::vector<std::string> languages;
    const std::string locale = posix_locale();
    // These ask for no translation, whatever LANGUAGE is.
    if (locale == "C" || locale == "POSIX") {
        return languages;
    }
    std::istringstream wishes(variable("LANGUAGE"));
    for (std::string wish; std::getline(wishes, wish, ':');) {
        add_language(languages, wish);
    }
    if (!locale.empty()) {
        add_language(languages, locale);
        return languages;
    }
    const Handle<SDL_Locale, SDL_free> system(SDL_GetPreferredLocales());
    for (const SDL_Locale* one = system.get(); one != nullptr && one->language != nullptr; ++one) {
        add_language(languages, one->language);
    }
    return languages;
}

void open_folder(const std::filesystem::path& folder) {
    std::error_code error;
    const std::string path = formats::to_utf8(std::filesystem::absolute(folder, error));
#ifdef __APPLE__
    std::string url = "file://";
    for (const char byte : path) {
        url += byte == '/' ? "/" : "%" + formats::to_hex({&byte, 1});
    }
    SDL_OpenURL(url.c_str());
#else
    SDL_OpenURL(path.c_str());  // Windows would read an escaped URL in its old code page.
#endif
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

}  // namespace snake::platform
