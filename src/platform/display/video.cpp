#include "platform/display/video.hpp"

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

/// With no display SDL quietly settles for a driver that shows nothing.
bool is_invisible_fallback() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") &&
           SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

}  // namespace

Video::Video() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Snake");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        fail("cannot open a display");
    }
    if (is_invisible_fallback()) {
        SDL_Quit();
        throw std::runtime_error("cannot open a display: no X11 or Wayland server answers");
    }
}

Video::~Video() {
    SDL_Quit();
}

}  // namespace snake::platform
