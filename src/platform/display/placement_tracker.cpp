#include "platform/display/placement_tracker.hpp"

#include <chrono>
#include <string_view>
#include <utility>

#include "match/time.hpp"

namespace snake::platform {
namespace {

bool has_flag(SDL_Window& window, Uint32 flag) {
    return (SDL_GetWindowFlags(&window) & flag) != 0;
}

/// SDL's flags miss a full screen that the window manager made, or is slow to end.
gfx::Size screen_size(SDL_Window& window) {
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &screen);
    return {screen.w, screen.h};
}

/// On Wayland the first frame has the size that the window was made with, and the compositor ends
/// a program whose maximised window has any size but the one that it asked for.
bool needs_a_frame_to_maximise() {
    return std::string_view(SDL_GetCurrentVideoDriver()) == "wayland";
}

}  // namespace

void PlacementTracker::show_window() {
    SDL_Window& window = surface_.window();
    if (chosen_.full_screen) {
        SDL_SetWindowFullscreen(&window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    SDL_ShowWindow(&window);
    if (!needs_a_frame_to_maximise()) {
        maximise_if_chosen();
    }
}

void PlacementTracker::note_first_frame() {
    if (needs_a_frame_to_maximise()) {
        maximise_if_chosen();
    }
}

void PlacementTracker::maximise_if_chosen() {
    if (chosen_.maximised && !chosen_.full_screen) {
        SDL_MaximizeWindow(&surface_.window());
    }
}

void PlacementTracker::set_full_screen(bool on) {
    if (!leaving_full_screen_) {
        settle();
    }
    chosen_.full_screen = on;
    leaving_full_screen_ = !on;
    SDL_SetWindowFullscreen(&surface_.window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    maximise_if_chosen();
    note_change();
}

void PlacementTracker::note(const SDL_WindowEvent& change) {
    switch (change.event) {
        case SDL_WINDOWEVENT_MOVED:
        case SDL_WINDOWEVENT_RESIZED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_RESTORED: note_change(); break;
        default: break;
    }
}

void PlacementTracker::note_change() {
    settles_at_ = read_clock() + std::chrono::milliseconds(300);
}

void PlacementTracker::settle() {
    SDL_Window& window = surface_.window();
    const bool changed = std::exchange(settles_at_, Time::max()) != Time::max();
    const bool by_player = changed && !std::exchange(leaving_full_screen_, false);
    if (!by_player || has_flag(window, SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) {
        return;
    }
    chosen_.maximised = has_flag(window, SDL_WINDOW_MAXIMIZED);
    const gfx::Size size = surface_.points();
    if (!chosen_.maximised && size != settled_size_ && surface_.size() != screen_size(window)) {
        settled_size_ = size;
        chosen_.width = size.width;
        chosen_.height = size.height;
    }
}

}  // namespace snake::platform
