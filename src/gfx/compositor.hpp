#pragma once

#include <cstdint>
#include <string_view>

#include "gfx/brush.hpp"
#include "gfx/raster_cache.hpp"
#include "gfx/scene.hpp"

namespace snake::gfx {

/// Turns a scene into a brush's strokes: fills, and images that it rasterises once and keeps. Both
/// painters draw through it, so neither knows any shape.
class Compositor {
public:
    Compositor(PictureSource& pictures, TextRenderer& text_renderer)
        : pictures_(pictures), text_renderer_(text_renderer) {}

    /// Frees what has long been unused. All rasters that a brush is given last until the next call.
    void begin_frame(Size size);

    /// Strokes the part of a scene that lies in `area`, from the back.
    void draw(const Scene& scene, Rect area, Brush& brush);

    /// For when a name comes to mean another picture.
    void clear_caches();

    /// Changes whenever the same scene may have come to look different.
    std::uint64_t edition() const { return edition_; }

private:
    /// The part of one item that is being drawn.
    struct Job {
        const SceneItem& item;
        Rect area;
        Brush& brush;

        /// Whatever of the raster lies in both `area` and `within`.
        void stamp(const Raster& raster, Point corner, Rect within, unsigned opacity) const;
        void stamp(const Raster& raster) const;
        void tile(const Raster& raster) const;
    };

    void draw(const Box& box, const Job& job);
    void draw(const Chequer& chequer, const Job& job);
    void draw(const Sprite& sprite, const Job& job);
    void draw(const Label& label, const Job& job);
    void draw(const Tube& tube, const Job& job);
    void draw(const Tiling& tiling, const Job& job);
    void draw(const Scatter& scatter, const Job& job);
    void draw(const Blocks& blocks, const Job& job);
    void draw(const Stencil& stencil, const Job& job);
    void draw(const FogMask& fog, const Job& job);

    const Raster& picture(std::string_view name, Size size, const Recolor& recolor = {});

    /// Tinted, blurred and turned by right angles, but not scaled.
    const Raster& prepared(const Sprite& sprite);

    PictureSource& pictures_;
    TextRenderer& text_renderer_;
    RasterCache lasting_{Lifetime::lasting};
    RasterCache passing_{Lifetime::passing};
    Size size_;
    std::uint64_t edition_ = 0;
};

}  // namespace snake::gfx
