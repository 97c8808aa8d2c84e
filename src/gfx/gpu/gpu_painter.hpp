#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gfx/brush.hpp"
#include "gfx/compositor.hpp"
#include "gfx/gpu/atlas.hpp"

namespace snake::gfx {

/// Draws scenes as textured triangles. When the device has lost its textures, or has thrown
/// `DeviceError`, make a new painter: the compositor still has the pixels.
class GpuPainter final : private Brush {
public:
    GpuPainter(Compositor& compositor, Device& device);
    GpuPainter(const GpuPainter&) = delete;
    GpuPainter& operator=(const GpuPainter&) = delete;
    ~GpuPainter() = default;

    /// Draws the whole scene. If it looks just as the last one did, does nothing and returns false.
    bool paint(const Scene& scene);

    /// Has the next scene drawn even so.
    void invalidate() { last_scene_.reset(); }

private:
    /// One draw call.
    struct Batch {
        Texture* page = nullptr;
        std::size_t first = 0;
    };

    void fill(Rect area, Pixel color) override;
    void stamp(Rect area, const Raster& raster, Point corner, unsigned opacity) override;
    void stamp_mapped(Rect area, const Raster& raster, Mapping mapping, unsigned opacity) override;
    void stamp_enlarged(Rect area, const Raster& raster, Point corner, int step,
                        unsigned opacity) override;

    /// Makes the piece's page the one that is drawn from, and returns its place there.
    Point select(const Raster& raster, Point piece);
    void add_rectangle(Rect area, Rect source, Pixel color);
    void submit();

    Compositor& compositor_;
    Device& device_;
    Atlas lasting_;
    Atlas passing_;
    Raster white_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
    std::optional<std::uint64_t> last_scene_;
};

}  // namespace snake::gfx
