#pragma once

#include <cstdint>
#include <memory>

#include "gfx/painter.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

enum class Presented : std::uint8_t { unchanged, at_once, after_vsync, failed };

/// Gets scenes on to the screen.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's size in pixels.
    virtual gfx::Size size() = 0;

    /// Unless `whole`, it may leave out whatever is the same as in the last scene.
    virtual Presented present(const gfx::Scene& scene, gfx::Painter& painter, bool whole) = 0;

    /// Drops what the graphics device may have lost.
    virtual void reset() {}
};

/// Who turns a scene into pixels.
enum class Drawing : std::uint8_t { on_cpu, on_gpu };

// Both makers return nothing if the presenter cannot work; `SDL_GetError` says why.

/// Shows frames through SDL's renderer, in step with the screen. Where drawing on the GPU fails,
/// the CPU takes over.
std::unique_ptr<Presenter> make_renderer_presenter(SDL_Window& window, Drawing drawing);

/// Paints on the CPU, copies what changed into the window's own pixels, and sends only that.
std::unique_ptr<Presenter> make_software_presenter(SDL_Window& window);

}  // namespace snake::platform
