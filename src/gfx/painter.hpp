#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "gfx/blocks.hpp"
#include "gfx/dirty_rects.hpp"

namespace snake::gfx {

/// Keeps one image up to date with a run of scenes, repainting only what changes.
class Painter {
public:
    Painter(PictureSource& pictures, TextRenderer& text_renderer)
        : pictures_(pictures), text_renderer_(text_renderer) {}

    /// Returns the dirty rectangles, which are all that it painted.
    std::vector<Rect> paint(const Scene& scene);

    const Image& frame() const { return frame_; }

    /// For when a name comes to mean another picture.
    void clear_caches();

private:
    using Cache = std::unordered_map<std::uint64_t, Image>;

    template <typename AnyShape>
    void paint(const AnyShape& shape, const SceneItem& item, Rect area);
    void paint(const Tiling& tiling, const SceneItem& item, Rect area);
    void paint(const Scatter& scatter, const SceneItem& item, Rect area);
    void paint(const Blocks& blocks, const SceneItem& item, Rect area);

    /// The image with this hash, from the raster cache or else from `make`.
    template <typename Make>
    const Image& cached(std::uint64_t appearance, Make make);

    Image render(const Tube& tube, Size size);
    Image render(const Sprite& sprite, Size size);
    Image render(const Label& label, Size size) { return text_renderer_.render(label, size); }
    Image render(const BlockStyle& style, Surroundings surroundings);
    const Image& picture(std::string_view name, Size size, const Recolor& recolor = {});

    PictureSource& pictures_;
    TextRenderer& text_renderer_;
    Image frame_;
    DirtyRectTracker tracker_;
    Cache picture_cache_;
    // The raster cache has two generations. An image in use moves from the old to the young, and
    // the rest go when the young is full.
    Cache young_;
    Cache old_;
    std::size_t young_pixels_ = 0;
};

}  // namespace snake::gfx
