#pragma once

#include <memory>
#include <span>

#include "match/time.hpp"
#include "platform/sdl.hpp"
#include "ui/canvas.hpp"

namespace snake::platform {

class Presenter;

/// The SDL window as a place to show frames: through a GPU texture or in software, whichever works.
class WindowSurface {
public:
    /// Opens hidden, at a size that fits the screen. Throws `std::runtime_error`.
    explicit WindowSurface(gfx::Size points);
    ~WindowSurface();

    SDL_Window& window() const { return *window_; }
    gfx::Size points() const;
    ui::Viewport viewport();
    Duration frame_interval() const;

    void present(const gfx::Image& frame, std::span<const gfx::Rect> dirty);

    /// Has the next frame sent whole, since what the screen showed may be gone.
    void invalidate() { needs_whole_frame_ = true; }

    /// The same, after the graphics device has lost its textures.
    void recover_device();

private:
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    std::unique_ptr<Presenter> presenter_;
    bool needs_whole_frame_ = true;
};

}  // namespace snake::platform
