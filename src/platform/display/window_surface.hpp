#pragma once

#include <memory>

#include "gfx/painter.hpp"
#include "match/time.hpp"
#include "platform/sdl.hpp"
#include "ui/canvas.hpp"

namespace snake::platform {

class Presenter;

/// The SDL window as a place to show scenes: drawn by the GPU or the CPU, whichever works.
class WindowSurface {
public:
    /// Opens hidden, at a size that fits the screen. Throws `std::runtime_error`.
    explicit WindowSurface(gfx::Size points);
    ~WindowSurface();

    SDL_Window& window() const { return *window_; }

    /// In SDL's units, which are points on most systems and pixels on X11.
    gfx::Size size() const;
    gfx::Size points() const;
    ui::Viewport viewport();
    Duration refresh_interval() const;

    /// Returns whether the frame went through vsync.
    bool present(const gfx::Scene& scene, gfx::Painter& painter);

    /// Has the next frame sent whole, since what the screen showed may be gone.
    void invalidate() { needs_whole_frame_ = true; }

    /// The same, after the graphics device has lost its textures.
    void recover_device();

private:
    float units_in_a_point_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    std::unique_ptr<Presenter> presenter_;
    bool needs_whole_frame_ = true;
};

}  // namespace snake::platform
