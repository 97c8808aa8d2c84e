#pragma once

#include <memory>
#include <span>

#include "gfx/image.hpp"

struct SDL_Window;

namespace snake::platform {

/// Carries finished frames to the screen.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's size in pixels.
    virtual gfx::Size size() = 0;

    /// Shows `frame`, of which only `dirty` differs from the last one. False if it cannot.
    virtual bool present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) = 0;

    /// Whether `present` waits for the screen's refresh.
    virtual bool synchronised() const = 0;

    /// Drops what the graphics device may have lost.
    virtual void reset() {}
};

/// Whether the machine has a real GPU. An emulated one is slower and far larger than none.
bool should_use_gpu();

// Each returns nothing if it cannot work; `SDL_GetError` says why.
std::unique_ptr<Presenter> make_gpu_presenter(SDL_Window& window);
std::unique_ptr<Presenter> make_software_presenter(SDL_Window& window);

}  // namespace snake::platform
