#pragma once

#include <cstdint>
#include <vector>

#include "gfx/brush.hpp"
#include "gfx/scene.hpp"

namespace snake::gfx {

/// A tube as triangles, for a brush that can draw them: it then needs no raster of its own.
struct TubeMesh {
    std::vector<MeshPoint> body;   ///< In its `mesh_texture`.
    std::vector<MeshPoint> light;  ///< The same points in `light_ramp`, to be laid over that.
    std::vector<std::uint16_t> corners;
};

/// With its first and last columns doubled, so that no seam shows where it starts again.
Image mesh_texture(const Image& texture);

/// Replaces what is in `mesh`. `corner` is the top left of the tube's item.
void triangulate(const Tube& tube, Point corner, TubeMesh& mesh);

}  // namespace snake::gfx
