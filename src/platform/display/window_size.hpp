#pragma once

#include <optional>

#include "gfx/geometry.hpp"
#include "match/time.hpp"

struct SDL_Window;

namespace snake::platform {

/// Tells a size that the player chose from those that a window only passes through: in a drag, or
/// on its way to and from full screen, where the size and the state change at different times.
class SizeWatch {
public:
    explicit SizeWatch(gfx::Size opened_at) : settled_(opened_at) {}

    void note_resize(Time now);

    /// When to call `settle`; `Time::max()` if there is no need.
    Time settles_at() const { return settles_at_; }
    void settle(SDL_Window& window);

    std::optional<gfx::Size> chosen(SDL_Window& window) const;

private:
    gfx::Size settled_;
    bool changed_ = false;
    Time settles_at_ = Time::max();
};

}  // namespace snake::platform
