#pragma once

#include <cstdint>
#include <vector>

#include "gfx/compositor.hpp"
#include "gfx/dirty_rects.hpp"

namespace snake::gfx {

/// Keeps one image up to date with a run of scenes on the CPU, repainting only what changes.
class Painter {
public:
    Painter(PictureSource& pictures, TextRenderer& text_renderer)
        : compositor_(pictures, text_renderer) {}

    /// Returns the dirty rectangles, which are all that it painted.
    std::vector<Rect> paint(const Scene& scene);

    const Image& frame() const { return frame_; }

    /// For while a `GpuPainter` draws in its place.
    void free_frame() { frame_ = {}; }

    /// For when a name comes to mean another picture.
    void clear_caches() { compositor_.clear_caches(); }

    Compositor& compositor() { return compositor_; }

private:
    Compositor compositor_;
    Image frame_;
    DirtyRectTracker tracker_;
    std::uint64_t edition_ = 0;  ///< The compositor's, as `frame_` shows it.
};

}  // namespace snake::gfx
