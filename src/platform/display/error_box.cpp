#include "platform/display/error_box.hpp"

#include "platform/sdl.hpp"

namespace snake::platform {

void show_error(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Snake cannot run", message.c_str(), nullptr);
}

}  // namespace snake::platform
