#include "platform/clipboard.hpp"

#include "platform/sdl.hpp"

namespace snake::platform {

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

}  // namespace snake::platform
