#pragma once

#include "gfx/raster_cache.hpp"

namespace snake::gfx {

/// Takes an image's (0, 0) to `origin` in the frame, its (1, 0) to `origin + across` and its (0, 1)
/// to `origin + down`. Those two are at right angles, and have some length.
struct Mapping {
    Vec origin;
    Vec across;
    Vec down;

    Vec to_frame(Vec point) const { return origin + across * point.x + down * point.y; }

    Vec to_image(Vec point) const {
        const Vec offset = point - origin;
        return {offset.dot(across) / across.dot(across), offset.dot(down) / down.dot(down)};
    }
};

/// The few strokes that any scene comes down to, for the CPU or a GPU to make. Each is laid over
/// what is there, and only within `area`, which is inside the frame and not empty.
class Brush {
public:
    virtual void fill(Rect area, Pixel color) = 0;

    /// Pixel for pixel, with the image's top left at `corner`. It covers all of `area`.
    virtual void stamp(Rect area, const Raster& raster, Point corner, unsigned opacity) = 0;

    virtual void stamp_mapped(Rect area, const Raster& raster, Mapping mapping,
                              unsigned opacity) = 0;

    /// The image's pixels stand `step` apart, the first at `corner`, and shade into each other.
    /// They reach beyond `area`.
    virtual void stamp_enlarged(Rect area, const Raster& raster, Point corner, int step,
                                unsigned opacity) = 0;

protected:
    ~Brush() = default;
};

}  // namespace snake::gfx
