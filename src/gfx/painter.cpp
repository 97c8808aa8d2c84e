#include "gfx/painter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/scatter.hpp"
#include "gfx/shapes.hpp"
#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

std::array<unsigned, 3> channels_of(Pixel pixel) {
    return {pixel >> 16U & opaque, pixel >> 8U & opaque, pixel & opaque};
}

/// Any colour is some white, some black and some of a pure hue.
Pixel with_hue(Pixel pixel, Color hue) {
    const auto [white, brightest] = std::ranges::minmax(channels_of(pixel));
    return alpha_of(pixel) << 24U | (white * 0x010101U + scaled(hue.rgb, brightest - white));
}

Pixel blended_towards(Pixel pixel, Color color, unsigned share) {
    const Pixel target = scaled(color.pixel(), alpha_of(pixel));
    return share == 0 ? pixel : scaled(pixel, opaque - share) + scaled(target, share);
}

/// Judged along the middle row, since an edge is often an outline.
bool is_light(const Image& image) {
    unsigned luma = 0;
    unsigned cover = 0;
    for (int x = 0; x < image.size().width; ++x) {
        const Pixel pixel = image.at(x, image.size().height / 2);
        const auto [red, green, blue] = channels_of(pixel);
        luma += 3 * red + 6 * green + blue;
        cover += 10 * alpha_of(pixel);
    }
    return 2 * luma > cover;
}

/// A bend is mitred like the corner of a frame.
unsigned ink_at(const Image& pattern, Point point, bool bent) {
    const auto [width, height] = pattern.size();
    const bool mirrored = bent && width == height && point.x + point.y >= width;
    return alpha_of(mirrored ? pattern.at(width - 1 - point.y, height - 1 - point.x)
                             : pattern.at(point.x, point.y));
}

/// Keeps the image's outline. `pattern` is empty or of the same size, and is printed in a dark ink
/// or a light one, whichever stands out.
Image recolored(Image image, const Recolor& recolor, const Image& pattern) {
    if (recolor.color.alpha > 0) {
        for (Pixel& pixel : image.pixels()) {
            pixel = blended_towards(with_hue(pixel, recolor.color), recolor.color, recolor.blend);
        }
    }
    if (pattern.pixels().empty()) {
        return image;
    }
    constexpr unsigned dark_shade = 72;
    const Color ink{is_light(image) ? scaled(recolor.color.rgb, dark_shade) : recolor.light_ink};
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            image.at(x, y) =
                blended_towards(image.at(x, y), ink, ink_at(pattern, {x, y}, recolor.bent));
        }
    }
    return image;
}

/// Whether nothing behind the item shows anywhere in `area`.
bool hides(const SceneItem& item, Rect area) {
    if (item.opacity != opaque || item.visible.intersection(area) != area) {
        return false;
    }
    if (const auto* chequer = std::get_if<Chequer>(&item.shape)) {
        return chequer->even.alpha == opaque && chequer->odd.alpha == opaque;
    }
    if (std::holds_alternative<Scatter>(item.shape)) {
        return true;
    }
    const auto* box = std::get_if<Box>(&item.shape);
    return box != nullptr && box->color.alpha == opaque &&
           item.bounds.grown(-box->radius).intersection(area) == area;
}

/// Occlusion culling: the items that may show in `area`, from the last that hides all before it.
std::span<const SceneItem> unhidden(std::span<const SceneItem> items, Rect area) {
    const auto cover = std::find_if(items.rbegin(), items.rend(),
                                    [area](const SceneItem& item) { return hides(item, area); });
    return cover == items.rend() ? items : items.last(cover - items.rbegin() + 1);
}

}  // namespace

template <typename Make>
const Image& Painter::cached(std::uint64_t appearance, Make make) {
    if (const auto found = young_.find(appearance); found != young_.end()) {
        return found->second;
    }
    auto old = old_.extract(appearance);
    Image image = old ? std::move(old.mapped()) : make();
    young_pixels_ += image.pixels().size();
    return young_[appearance] = std::move(image);
}

/// Flat shapes are filled in place. The others are costly, so they are rendered once and copied.
template <typename AnyShape>
void Painter::paint(const AnyShape& shape, const SceneItem& item, Rect area) {
    if constexpr (requires { fill(frame_, shape, item.bounds, area, item.opacity); }) {
        fill(frame_, shape, item.bounds, area, item.opacity);
    } else {
        const Image& image =
            cached(hash_appearance(item), [&] { return render(shape, item.bounds.size()); });
        frame_.blend(image, {item.bounds.x, item.bounds.y}, area, item.opacity);
    }
}

void Painter::paint(const Tiling& tiling, const SceneItem& item, Rect area) {
    const Image& upright = picture(tiling.picture, tiling.size);
    const Image& tile =
        tiling.quarter_turns == 0 ? upright : cached(hash_appearance({.shape = tiling}), [&] {
            return turned(upright, tiling.quarter_turns);
        });
    fill(frame_, tile, item.bounds, area, item.opacity);
}

/// The square is slow to make and seldom repainted, so it is kept as long as pictures are.
void Painter::paint(const Scatter& scatter, const SceneItem& item, Rect area) {
    const auto [square, is_new] = picture_cache_.try_emplace(hash_appearance({.shape = scatter}));
    if (is_new) {
        square->second = rasterise(scatter, pictures_);
    }
    fill(frame_, square->second, item.bounds, area, item.opacity);
}

void Painter::paint(const Blocks& blocks, const SceneItem& item, Rect area) {
    const Rect bounds = item.bounds;
    const int side = blocks.style.side;
    const std::uint64_t style = hash_appearance(blocks.style);
    for (int y = (area.y - bounds.y) / side; bounds.y + y * side < area.bottom(); ++y) {
        for (int x = (area.x - bounds.x) / side; bounds.x + x * side < area.right(); ++x) {
            if (is_filled(blocks, {x, y})) {
                const Surroundings around = surroundings_of(blocks, {x, y});
                const Image& block = cached(hash_combine(style, around),
                                            [&] { return render(blocks.style, around); });
                frame_.blend(block, {bounds.x + x * side, bounds.y + y * side}, area, item.opacity);
            }
        }
    }
}

std::vector<Rect> Painter::paint(const Scene& scene) {
    if (frame_.size() != scene.size) {
        clear_caches();
        frame_ = {};  // Freed first, so that two frames are never held at once.
        frame_ = Image(scene.size);
    }
    if (young_pixels_ > frame_.pixels().size() / 2) {
        old_ = std::exchange(young_, {});
        young_pixels_ = 0;
    }
    std::vector<Rect> dirty = tracker_.update(scene);
    for (const Rect& rect : dirty) {
        for (const SceneItem& item : unhidden(scene.items, rect)) {
            if (const Rect area = item.visible.intersection(rect); !area.empty()) {
                std::visit([&](const auto& shape) { paint(shape, item, area); }, item.shape);
            }
        }
    }
    return dirty;
}

void Painter::clear_caches() {
    tracker_ = {};
    picture_cache_.clear();
    young_.clear();
    old_.clear();
    young_pixels_ = 0;
}

Image Painter::render(const BlockStyle& style, Surroundings surroundings) {
    const Image face = style.face.empty() ? Image{} : picture(style.face, {style.side, style.side});
    return rasterise(style, surroundings, tinted(face, style.face_tint));
}

Image Painter::render(const Tube& tube, Size size) {
    const Image& texture = picture(tube.texture, {tube.period, tube.width}, tube.recolor);
    return tinted(rasterise(tube, texture, size), tube.tint);
}

Image Painter::render(const Sprite& sprite, Size size) {
    const Image& source = picture(sprite.picture, sprite.size, sprite.recolor);
    const Vec scale = Vec::of(sprite.stretch.width, sprite.stretch.height) *
                      (static_cast<float>(sprite.percent) / 10'000);
    const bool is_as_drawn = sprite.degrees == 0 && sprite.percent == 100 &&
                             sprite.stretch == Size{100, 100} && sprite.size == size;
    Image image =
        is_as_drawn ? source : transformed(source, size, static_cast<float>(sprite.degrees), scale);
    return blurred(tinted(std::move(image), sprite.tint), sprite.blur);
}

const Image& Painter::picture(std::string_view name, Size size, const Recolor& recolor) {
    const std::uint64_t key =
        hash_appearance({.shape = Sprite{.picture = name, .size = size, .recolor = recolor}});
    auto found = picture_cache_.find(key);
    if (found == picture_cache_.end()) {
        Image image = pictures_.render(name, size);
        if (recolor.changes_anything()) {
            const Image pattern =
                recolor.pattern.empty() ? Image{} : pictures_.render(recolor.pattern, size);
            image = recolored(std::move(image), recolor, pattern);
        }
        found = picture_cache_.emplace(key, std::move(image)).first;
    }
    return found->second;
}

}  // namespace snake::gfx
