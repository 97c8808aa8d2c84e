#pragma once

#include <memory>
#include <span>

#include "match/time.hpp"
#include "platform/display/presenter.hpp"
#include "platform/sdl.hpp"
#include "ui/canvas.hpp"

namespace snake::platform {

/// The side of the window that shows frames, through whichever `Presenter` works.
class Pane {
public:
    /// Opens hidden, at a size that fits the screen. Throws `std::runtime_error`.
    explicit Pane(gfx::Size points);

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
