#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "gfx/blocks.hpp"
#include "gfx/damage.hpp"
#include "gfx/resources.hpp"

namespace snake::gfx {

/// Keeps one image up to date with a run of scenes, repainting only what changes.
class Painter {
public:
    Painter(Pictures& pictures, Typesetter& typesetter)
        : pictures_(pictures), typesetter_(typesetter) {}

    /// Returns the parts of the frame that it repainted.
    std::vector<Rect> paint(const Scene& scene);

    const Image& frame() const { return frame_; }

    /// Drops all that is cached; for when a name comes to mean another picture.
    void forget();

private:
    using Cache = std::unordered_map<std::uint64_t, Image>;

    void paint(const Item& item, Rect area);
    void paint(const Blocks& blocks, Rect bounds, Rect area, unsigned opacity);

    /// The image with this look, from the cache or else from `make`.
    template <typename Make>
    const Image& stamp(std::uint64_t look, Make make);

    Image render(const Item& item);
    Image render(const BlockStyle& style, Surroundings surroundings);
    const Image& picture(std::string_view name, Size size, const Dye& dye = {});

    Pictures& pictures_;
    Typesetter& typesetter_;
    Image frame_;
    DamageTracker damage_;
    Cache picture_cache_;
    // Stamps in use move from the old generation to the new; the rest go when the new one is full.
    Cache new_stamps_;
    Cache old_stamps_;
    std::size_t new_stamp_pixels_ = 0;
};

}  // namespace snake::gfx
