#pragma once

#include <cstdint>
#include <vector>

#include "gfx/scene.hpp"

namespace snake::gfx {

/// Finds what differs from one scene to the next, by keeping a hash of all that touches each tile
/// of the frame. Whoever builds scenes never has to say what changed.
class DamageTracker {
public:
    /// Rectangles that do not overlap and that cover every difference from the last scene.
    std::vector<Rect> update(const Scene& scene);

private:
    Size size_;
    std::vector<std::uint64_t> tiles_;
};

}  // namespace snake::gfx
