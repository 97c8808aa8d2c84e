#include "gfx/compositor.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <utility>

#include "gfx/blocks.hpp"
#include "gfx/dirty_rects.hpp"
#include "gfx/recolor.hpp"
#include "gfx/ribbon.hpp"
#include "gfx/scatter.hpp"
#include "gfx/shapes.hpp"
#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

/// Occlusion culling: the items that may show in `area`, from the last that hides all before it.
std::span<const SceneItem> unhidden(std::span<const SceneItem> items, Rect area) {
    const auto cover = std::find_if(items.rbegin(), items.rend(), [area](const SceneItem& item) {
        return item.visible.overlaps(area) && opaque_part(item).intersection(area) == area;
    });
    return cover == items.rend() ? items : items.last(cover - items.rbegin() + 1);
}

/// Moves a colour's alpha into an opacity, so that one raster serves while the colour fades.
unsigned take_alpha(Color& color, unsigned opacity) {
    return scaled(std::exchange(color.alpha, opaque), opacity);
}

/// A small tile is repeated beforehand, or a board of them would take thousands of strokes.
Image large_tile(Image tile) {
    constexpr int least_side = 96;
    const auto whole_tiles = [](int side) { return (least_side + side - 1) / side * side; };
    const Size size{whole_tiles(tile.size().width), whole_tiles(tile.size().height)};
    return size == tile.size() ? std::move(tile) : repeated(tile, size);
}

Point corner_of(Rect rect) {
    return {rect.x, rect.y};
}

/// Calls `draw` with the column and the row of each square of a grid that overlaps `area`.
template <typename Draw>
void for_each_square(Rect grid, Size square, Rect area, Draw draw) {
    const int first_column = (area.x - grid.x) / square.width;
    for (int y = (area.y - grid.y) / square.height; grid.y + y * square.height < area.bottom();
         ++y) {
        for (int x = first_column; grid.x + x * square.width < area.right(); ++x) {
            draw(Point{x, y}, Rect{grid.x + x * square.width, grid.y + y * square.height,
                                   square.width, square.height});
        }
    }
}

/// Calls `draw` with each unbroken row of filled squares that overlaps `area`.
template <typename Draw>
void for_each_row_of_filled(const Blocks& blocks, Rect bounds, Rect area, Draw draw) {
    const int side = blocks.style.side;
    Rect row;
    for_each_square(bounds, {side, side}, area, [&](Point square, Rect place) {
        if (is_filled(blocks, square)) {
            row = row.empty() ? place : row.hull(place);
            if (place.right() >= area.right() || !is_filled(blocks, {square.x + 1, square.y})) {
                draw(std::exchange(row, {}));
            }
        }
    });
}

}  // namespace

Rect opaque_part(const SceneItem& item) {
    if (item.opacity != opaque) {
        return {};
    }
    if (const auto* box = std::get_if<Box>(&item.shape);
        box != nullptr && box->color.alpha == opaque) {
        return item.bounds.grown(-box->radius).intersection(item.visible);
    }
    const auto* chequer = std::get_if<Chequer>(&item.shape);
    const bool is_solid =
        std::holds_alternative<Scatter>(item.shape) ||
        (chequer != nullptr && chequer->even.alpha == opaque && chequer->odd.alpha == opaque);
    return is_solid ? item.visible : Rect{};
}

void Compositor::begin_frame(Size size) {
    tubes_in_frame_.clear();
    if (std::exchange(size_, size) != size) {
        clear_caches();
    }
    const auto frame_pixels = static_cast<std::size_t>(size.width) * size.height;
    lasting_.age(3 * frame_pixels);
    passing_.age(frame_pixels / 4);
}

void Compositor::draw(const Scene& scene, Rect area, Brush& brush) {
    for (const SceneItem& item : unhidden(scene.items, area)) {
        if (const Job job{item, item.visible.intersection(area), brush}; !job.area.empty()) {
            std::visit([&](const auto& shape) { draw(shape, job); }, item.shape);
        }
    }
}

void Compositor::clear_caches() {
    lasting_.clear();
    passing_.clear();
    ++edition_;
}

void Compositor::Job::stamp(const Raster& raster, Point corner, Rect within,
                            unsigned opacity) const {
    const Rect covered = Rect::of(raster.image.size()).moved(corner.x, corner.y);
    if (const Rect part = covered.intersection(within).intersection(area); !part.empty()) {
        brush.stamp(part, raster, corner, opacity);
    }
}

void Compositor::Job::stamp(const Raster& raster) const {
    stamp(raster, corner_of(item.bounds), area, item.opacity);
}

void Compositor::Job::tile(const Raster& raster) const {
    for_each_square(item.bounds, raster.image.size(), area, [&](Point /*square*/, Rect place) {
        stamp(raster, corner_of(place), place, item.opacity);
    });
}

/// Three fills, and a quarter of a disc at each corner.
void Compositor::draw(const Box& box, const Job& job) {
    const Rect bounds = job.item.bounds;
    Color color = box.color;
    const unsigned opacity = take_alpha(color, job.item.opacity);
    const int radius = std::max(std::min({box.radius, bounds.width / 2, bounds.height / 2}), 0);
    const Rect core = bounds.grown(-radius);
    for (const Rect band : {Rect{core.x, bounds.y, core.width, radius},
                            Rect{bounds.x, core.y, bounds.width, core.height},
                            Rect{core.x, core.bottom(), core.width, radius}}) {
        if (const Rect part = band.intersection(job.area); !part.empty() && opacity > 0) {
            job.brush.fill(part, scaled(color.pixel(), opacity));
        }
    }
    for (const auto& [right, down] : {std::pair{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const Point corner{bounds.x + right * core.width, bounds.y + down * core.height};
        const Rect quarter{corner.x + right * radius, corner.y + down * radius, radius, radius};
        if (quarter.overlaps(job.area)) {
            const Raster& disc =
                passing_.find_or_make(hash_appearance({.shape = Box{color, radius}}),
                                      [&] { return rasterise_disc(color, radius); });
            job.stamp(disc, corner, quarter, opacity);
        }
    }
}

void Compositor::draw(const Chequer& chequer, const Job& job) {
    job.tile(lasting_.find_or_make(hash_appearance({.shape = chequer}),
                                   [&] { return large_tile(rasterise(chequer)); }));
}

/// The brush turns and scales it, so that no angle or size needs a raster of its own.
void Compositor::draw(const Sprite& sprite, const Job& job) {
    const Rect bounds = job.item.bounds;
    const bool is_square_on =
        sprite.degrees % 90 == 0 && sprite.percent == 100 && sprite.stretch == Size{100, 100};
    Sprite source = sprite;
    source.degrees = is_square_on ? sprite.degrees : 0;
    source.percent = 100;
    source.stretch = {100, 100};
    const unsigned opacity =
        source.tint ? take_alpha(*source.tint, job.item.opacity) : job.item.opacity;
    const Raster& raster = prepared(source);
    const auto [width, height] = raster.image.size();
    const Size spare{bounds.width - width, bounds.height - height};
    if (is_square_on && spare.width % 2 == 0 && spare.height % 2 == 0) {
        job.stamp(raster, {bounds.x + spare.width / 2, bounds.y + spare.height / 2}, job.area,
                  opacity);
        return;
    }
    const Vec scale = Vec::of(sprite.stretch.width, sprite.stretch.height) *
                      (static_cast<float>(sprite.percent) / 10'000);
    const Vec axis = Vec::towards(static_cast<float>(sprite.degrees - source.degrees));
    const Vec centre = Vec::of(bounds.x + bounds.right(), bounds.y + bounds.bottom()) * 0.5F;
    Mapping mapping{centre, axis * scale.x, axis.normal() * scale.y};
    mapping.origin = mapping.to_frame(Vec::of(-width, -height) * 0.5F);
    if (scale.x != 0 && scale.y != 0) {
        job.brush.stamp_mapped(job.area, raster, mapping, opacity);
    }
}

void Compositor::draw(const Label& label, const Job& job) {
    job.stamp(passing_.find_or_make(hash_appearance(job.item), [&] {
        return text_renderer_.render(label, job.item.bounds.size());
    }));
}

void Compositor::draw(const Tube& tube, const Job& job) {
    const Rect bounds = job.item.bounds;
    const std::optional<Ribbon> straight = ribbon_for(tube, bounds);
    // The tail's ribbon changes in every frame while a snake grows.
    if ((!straight || narrows(tube)) && draw_as_triangles(tube, job)) {
        return;
    }
    const Ribbon ribbon = straight.value_or(Ribbon{tube, bounds, bounds});
    const Raster& raster = passing_.find_or_make(
        hash_appearance({.bounds = ribbon.bounds, .shape = ribbon.tube}), [&] {
            const Raster& texture = picture(tube.texture, {tube.period, tube.width}, tube.recolor);
            return tinted(rasterise(ribbon.tube, texture.image, ribbon.bounds.size()), tube.tint);
        });
    job.stamp(raster, corner_of(ribbon.bounds), ribbon.window, job.item.opacity);
}

bool Compositor::draw_as_triangles(const Tube& tube, const Job& job) {
    // The many like bends of a long snake cost less as one raster.
    constexpr int most_alike = 4;
    const Size size{tube.period, tube.width};
    const bool is_lit = tube.gloss > 0;
    // Blunt stretches come many alike, and only the rasteriser rounds them.
    if (is_blunt(tube) || !job.brush.takes_triangles({size.width + 2, size.height}) ||
        (is_lit && !job.brush.takes_triangles({light_ramp_length, 1})) ||
        ++tubes_in_frame_[hash_appearance(job.item)] > most_alike) {
        return false;
    }
    const Tube material{.texture = tube.texture,
                        .period = tube.period,
                        .width = tube.width,
                        .tint = tube.tint,
                        .recolor = tube.recolor};
    const Raster& texture = lasting_.find_or_make(hash_appearance({.shape = material}), [&] {
        return mesh_texture(tinted(picture(tube.texture, size, tube.recolor).image, tube.tint));
    });
    // The light is a second layer, which would fall on whatever shows through the first.
    constexpr unsigned solid_but_for_its_edges = 240;
    if (is_lit &&
        (tube.tint || texture.mean_alpha < solid_but_for_its_edges || job.item.opacity != opaque)) {
        return false;
    }
    triangulate(tube, corner_of(job.item.bounds), mesh_);
    job.brush.stamp_triangles(job.area, texture, {mesh_.body, mesh_.corners}, job.item.opacity);
    if (is_lit) {
        const Raster& ramp =
            lasting_.find_or_make(hash_appearance({.shape = Tube{.gloss = tube.gloss}}),
                                  [&] { return light_ramp(tube.gloss); });
        job.brush.stamp_triangles(job.area, ramp, {mesh_.light, mesh_.corners}, opaque);
    }
    return true;
}

void Compositor::draw(const Tiling& tiling, const Job& job) {
    job.tile(lasting_.find_or_make(hash_appearance({.shape = tiling}), [&] {
        Image tile = pictures_.render(tiling.picture, tiling.size);
        return large_tile(tiling.quarter_turns == 0 ? std::move(tile)
                                                    : turned(tile, tiling.quarter_turns));
    }));
}

void Compositor::draw(const Scatter& scatter, const Job& job) {
    job.tile(lasting_.find_or_make(hash_appearance(job.item),
                                   [&] { return rasterise(scatter, pictures_); }));
}

void Compositor::draw(const Blocks& blocks, const Job& job) {
    const BlockStyle& style = blocks.style;
    const Size side{style.side, style.side};
    const bool are_all_alike = style.rim == 0 && style.radius == 0 && style.height == 0 &&
                               style.blur == 0 && style.brim.empty();
    if (are_all_alike && style.face.empty()) {
        for_each_row_of_filled(blocks, job.item.bounds, job.area, [&](Rect row) {
            job.brush.fill(row.intersection(job.area),
                           scaled(style.color.pixel(), job.item.opacity));
        });
        return;
    }
    const int half = (style.side + 1) / 2;
    const auto part = [this](std::string_view name, Size size) {
        return name.empty() || size.height == 0 ? Image{} : picture(name, size).image;
    };
    constexpr Surroundings all_filled = 0x1ff;
    std::array<const Raster*, all_filled + 1> known{};
    for_each_square(job.item.bounds, side, job.area, [&](Point square, Rect place) {
        if (!is_filled(blocks, square)) {
            return;
        }
        const Surroundings around = are_all_alike ? all_filled : surroundings_of(blocks, square);
        if (known[around] == nullptr) {
            known[around] =
                &passing_.find_or_make(hash_combine(hash_appearance(style), around), [&] {
                    return rasterise(style, around,
                                     {tinted(part(style.face, side), style.face_tint),
                                      part(style.brim, {half, half}),
                                      part(style.front, {style.side, style.height})});
                });
        }
        job.stamp(*known[around], corner_of(place), place, job.item.opacity);
    });
}

void Compositor::draw(const Stencil& stencil, const Job& job) {
    job.stamp(passing_.find_or_make(hash_appearance(job.item),
                                    [&] { return rasterise(stencil, job.item.bounds.size()); }));
}

void Compositor::draw(const FogMask& fog, const Job& job) {
    const Rect bounds = job.item.bounds;
    const Pixel color = scaled(fog.color.pixel(), job.item.opacity);
    if (fog.lights.empty()) {
        job.brush.fill(job.area, color);
    } else if (fog.grain > 1) {
        for_each_square(bounds, {fog.grain, fog.grain}, job.area,
                        [&](Point /*square*/, Rect place) {
                            job.brush.fill(place.intersection(job.area),
                                           scaled(color, thickness_at(fog, place.centre())));
                        });
    } else {
        constexpr int samples_across_an_edge = 8;
        const int step = std::max(fog.softness / samples_across_an_edge, 1);
        const std::uint64_t key =
            hash_combine(hash_combine(hash_appearance(job.item), bounds.x), bounds.y);
        const Raster& samples =
            passing_.find_or_make(key, [&] { return rasterise(fog, bounds, step); });
        job.brush.stamp_enlarged(job.area, samples, corner_of(bounds), step, job.item.opacity);
    }
}

const Raster& Compositor::picture(std::string_view name, Size size, const Recolor& recolor) {
    const Sprite plain{.picture = name, .size = size, .recolor = recolor};
    return lasting_.find_or_make(hash_appearance({.shape = plain}), [&] {
        if (!recolor.changes_anything()) {
            return pictures_.render(name, size);
        }
        return recolored(picture(name, size).image, recolor,
                         recolor.pattern.empty() ? Image{} : picture(recolor.pattern, size).image);
    });
}

const Raster& Compositor::prepared(const Sprite& sprite) {
    if (!sprite.tint && sprite.blur == 0 && sprite.degrees == 0) {
        return picture(sprite.picture, sprite.size, sprite.recolor);
    }
    return lasting_.find_or_make(hash_appearance({.shape = sprite}), [&] {
        const Image& upright = picture(sprite.picture, sprite.size, sprite.recolor).image;
        Image image = sprite.degrees == 0 ? upright : turned(upright, sprite.degrees / 90);
        return blurred(padded(tinted(std::move(image), sprite.tint), sprite.blur), sprite.blur);
    });
}

}  // namespace snake::gfx
