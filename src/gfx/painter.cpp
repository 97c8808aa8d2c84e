#include "gfx/painter.hpp"

#include <utility>

#include "gfx/dye.hpp"
#include "gfx/fill.hpp"
#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

Image tinted(Image image, std::optional<Color> color) {
    if (color) {
        tint(image, *color);
    }
    return image;
}

/// Whether nothing behind the item shows anywhere in `area`.
bool hides(const Item& item, Rect area) {
    if (item.opacity != opaque || item.visible.intersection(area) != area) {
        return false;
    }
    if (const auto* chequer = std::get_if<Chequer>(&item.shape)) {
        return chequer->even.alpha == opaque && chequer->odd.alpha == opaque;
    }
    const auto* box = std::get_if<Box>(&item.shape);
    return box != nullptr && box->color.alpha == opaque &&
           item.bounds.grown(-box->radius).intersection(area) == area;
}

/// The items that may show in `area`, from the last that hides all before it.
std::span<const Item> unhidden(std::span<const Item> items, Rect area) {
    const auto cover = std::find_if(items.rbegin(), items.rend(),
                                    [area](const Item& item) { return hides(item, area); });
    return cover == items.rend() ? items : items.last(cover - items.rbegin() + 1);
}

}  // namespace

template <typename Make>
const Image& Painter::stamp(std::uint64_t look, Make make) {
    if (const auto found = new_stamps_.find(look); found != new_stamps_.end()) {
        return found->second;
    }
    auto old = old_stamps_.extract(look);
    Image image = old ? std::move(old.mapped()) : make();
    new_stamp_pixels_ += image.pixels().size();
    return new_stamps_[look] = std::move(image);
}

std::vector<Rect> Painter::paint(const Scene& scene) {
    if (frame_.size() != scene.size) {
        forget();
        frame_ = {};  // Freed first, so that two frames are never held at once.
        frame_ = Image(scene.size);
    }
    if (new_stamp_pixels_ > frame_.pixels().size() / 2) {
        old_stamps_ = std::exchange(new_stamps_, {});
        new_stamp_pixels_ = 0;
    }
    std::vector<Rect> damage = damage_.update(scene);
    for (const Rect& rect : damage) {
        for (const Item& item : unhidden(scene.items, rect)) {
            if (const Rect area = item.visible.intersection(rect); !area.empty()) {
                paint(item, area);
            }
        }
    }
    return damage;
}

void Painter::forget() {
    damage_ = {};
    picture_cache_.clear();
    new_stamps_.clear();
    old_stamps_.clear();
    new_stamp_pixels_ = 0;
}

void Painter::paint(const Item& item, Rect area) {
    if (const auto* box = std::get_if<Box>(&item.shape)) {
        fill(frame_, *box, item.bounds, area, item.opacity);
    } else if (const auto* chequer = std::get_if<Chequer>(&item.shape)) {
        fill(frame_, *chequer, item.bounds, area, item.opacity);
    } else if (const auto* tiling = std::get_if<Tiling>(&item.shape)) {
        fill(frame_, picture(tiling->picture, tiling->size), item.bounds, area, item.opacity);
    } else if (const auto* blocks = std::get_if<Blocks>(&item.shape)) {
        paint(*blocks, item.bounds, area, item.opacity);
    } else if (const auto* stencil = std::get_if<Stencil>(&item.shape)) {
        fill(frame_, *stencil, item.bounds, area, item.opacity);
    } else if (const auto* veil = std::get_if<Veil>(&item.shape)) {
        fill(frame_, *veil, item.bounds, area, item.opacity);
    } else {
        const Image& image = stamp(hash_look(item), [&] { return render(item); });
        frame_.blend(image, {item.bounds.x, item.bounds.y}, area, item.opacity);
    }
}

void Painter::paint(const Blocks& blocks, Rect bounds, Rect area, unsigned opacity) {
    const int side = blocks.style.side;
    const std::uint64_t look = hash_look(blocks.style);
    for (int y = (area.y - bounds.y) / side; bounds.y + y * side < area.bottom(); ++y) {
        for (int x = (area.x - bounds.x) / side; bounds.x + x * side < area.right(); ++x) {
            if (is_filled(blocks, {x, y})) {
                const Surroundings around = surroundings_of(blocks, {x, y});
                const Image& block =
                    stamp(hash_combine(look, around), [&] { return render(blocks.style, around); });
                frame_.blend(block, {bounds.x + x * side, bounds.y + y * side}, area, opacity);
            }
        }
    }
}

Image Painter::render(const BlockStyle& style, Surroundings surroundings) {
    const Image face = style.face.empty() ? Image{} : picture(style.face, {style.side, style.side});
    return rasterise(style, surroundings, tinted(face, style.face_tint));
}

Image Painter::render(const Item& item) {
    const Size size = item.bounds.size();
    if (const auto* tube = std::get_if<Tube>(&item.shape)) {
        const Image& texture = picture(tube->texture, {tube->period, tube->width}, tube->dye);
        return tinted(rasterise(*tube, texture, size), tube->tint);
    }
    if (const auto* sprite = std::get_if<Sprite>(&item.shape)) {
        const Image& source = picture(sprite->picture, sprite->size, sprite->dye);
        if (sprite->degrees == 0 && sprite->percent == 100 && sprite->size == size) {
            return tinted(source, sprite->tint);
        }
        return tinted(transformed(source, size, static_cast<float>(sprite->degrees),
                                  static_cast<float>(sprite->percent) / 100),
                      sprite->tint);
    }
    return typesetter_.render(std::get<Label>(item.shape), size);
}

const Image& Painter::picture(std::string_view name, Size size, const Dye& dye) {
    const std::uint64_t key =
        hash_look({.shape = Sprite{.picture = name, .size = size, .dye = dye}});
    auto found = picture_cache_.find(key);
    if (found == picture_cache_.end()) {
        Image image = pictures_.render(name, size);
        if (dye.changes_anything()) {
            const Image pattern =
                dye.pattern.empty() ? Image{} : pictures_.render(dye.pattern, size);
            image = dyed(std::move(image), dye, pattern);
        }
        found = picture_cache_.emplace(key, std::move(image)).first;
    }
    return found->second;
}

}  // namespace snake::gfx
