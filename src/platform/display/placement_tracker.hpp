#pragma once

#include "formats/settings/settings.hpp"
#include "platform/display/window_surface.hpp"

namespace snake::platform {

/// Follows the size and state that the player gives the window. It waits for changes to settle, to
/// leave out those that a window only passes through: in a drag, or on its way to and from full
/// screen, where the size and the state change at different times.
class PlacementTracker {
public:
    using Placement = formats::Settings::Window;

    PlacementTracker(WindowSurface& surface, const Placement& wanted)
        : surface_(surface), chosen_(wanted), settled_size_(surface.points()) {}

    const Placement& chosen() const { return chosen_; }

    void show_window();
    void note_first_frame();
    void set_full_screen(bool on);
    void note(const SDL_WindowEvent& change);

    bool is_changing() const { return settles_at_ != Time::max(); }

    /// When to call `settle`; `Time::max()` if there is no need.
    Time settles_at() const { return settles_at_; }
    void settle();

private:
    void maximise_if_chosen();
    void note_change();

    WindowSurface& surface_;
    Placement chosen_;
    gfx::Size settled_size_;
    Time settles_at_ = Time::max();
    bool leaving_full_screen_ = false;
};

}  // namespace snake::platform
