#include "gfx/dirty_rects.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace snake::gfx {
namespace {

class Hasher {
public:
    template <typename... Fields>
    void add(const Fields&... fields) {
        (add_one(fields), ...);
    }

    void operator()(const Box& box) { add(box.color, box.radius); }
    void operator()(const Chequer& chequer) { add(chequer.even, chequer.odd, chequer.square); }

    void operator()(const Sprite& sprite) {
        add(sprite.picture, sprite.size.width, sprite.size.height, sprite.degrees, sprite.percent,
            sprite.tint, sprite.recolor, sprite.stretch.width, sprite.stretch.height, sprite.blur);
    }

    void operator()(const Tiling& tiling) {
        add(tiling.picture, tiling.size.width, tiling.size.height, tiling.quarter_turns);
    }

    void operator()(const Scatter& scatter) {
        add(scatter.color, scatter.grain);
        for (const Scatter::Layer& layer : scatter.layers) {
            add(layer.side, layer.rows, layer.percent_taken, layer.percent_astray, layer.upright);
            for (const std::string_view picture : layer.pictures) {
                add(picture);
            }
        }
    }

    void operator()(const Label& label) {
        add(label.text, label.size, label.color, label.outline, label.outline_color);
    }

    void operator()(const Tube& tube) {
        add(tube.texture, tube.start.x, tube.start.y, tube.degrees, tube.bend, tube.period,
            tube.width, tube.from, tube.to, tube.phase, tube.tip, tube.taper, tube.tint,
            tube.recolor, tube.lump, tube.lump_percent, tube.gloss, tube.blur);
        if (tube.blunt_start || tube.blunt_end) {
            add(tube.blunt_start, tube.blunt_end);
        }
    }

    void operator()(const BlockStyle& style) {
        add(style.side, style.color, style.rim, style.radius, style.face, style.face_tint,
            style.height, style.blur, style.brim, style.front, style.slope, style.sunken);
    }

    void operator()(const Blocks& blocks) {
        (*this)(blocks.style);
        add(blocks.count.width, blocks.squares, blocks.framed);
    }

    void operator()(const Stencil& stencil) { add(stencil.color, stencil.alphas); }

    void operator()(const FogMask& fog) {
        add(fog.color, fog.softness, fog.grain);
        for (const Light& light : fog.lights) {
            add(light.centre.x, light.centre.y, light.radius);
        }
    }

    std::uint64_t value() const { return value_; }

private:
    void add_one(std::uint64_t number) { value_ = hash_combine(value_, number); }
    void add_one(std::string_view text) { add_one(std::hash<std::string_view>{}(text)); }
    // Not `pixel()`: a recolouring takes its ink from the hue even of a transparent colour.
    void add_one(Color color) { add_one(std::uint64_t{color.alpha} << 32U | color.rgb); }
    void add_one(std::optional<Color> color) { add(color.has_value(), color.value_or(Color{})); }

    void add_one(const Recolor& recolor) {
        if (recolor.changes_anything()) {
            add(recolor.pattern, recolor.color, recolor.light_ink, recolor.blend, recolor.bent,
                recolor.pallor, recolor.vivid, recolor.sheen, recolor.in_colour);
        }
    }

    std::uint64_t value_ = 0;
};

/// Equal for items that paint the same pixels.
std::uint64_t hash_item(const SceneItem& item) {
    Hasher hasher;
    hasher.add(hash_appearance(item), item.bounds.x, item.bounds.y, item.visible.x, item.visible.y,
               item.visible.width, item.visible.height, item.opacity);
    return hasher.value();
}

constexpr int tile_side = 32;

int tiles_across(int pixels) {
    return (pixels + tile_side - 1) / tile_side;
}

std::vector<std::uint64_t> hash_tiles(const Scene& scene) {
    const int columns = tiles_across(scene.size.width);
    std::vector<std::uint64_t> tiles(static_cast<std::size_t>(columns) *
                                     tiles_across(scene.size.height));
    for (const SceneItem& item : scene.items) {
        const Rect area = item.visible.intersection(Rect::of(scene.size));
        if (area.empty()) {
            continue;
        }
        const std::uint64_t hash = hash_item(item);
        for (int row = area.y / tile_side; row < tiles_across(area.bottom()); ++row) {
            for (int column = area.x / tile_side; column < tiles_across(area.right()); ++column) {
                std::uint64_t& tile = tiles[row * columns + column];
                tile = hash_combine(tile, hash);
            }
        }
    }
    return tiles;
}

void add_or_merge_downwards(std::vector<Rect>& rects, Rect run) {
    const auto above = std::ranges::find_if(rects, [run](const Rect& rect) {
        return rect.x == run.x && rect.width == run.width && rect.bottom() == run.y;
    });
    if (above == rects.end()) {
        rects.push_back(run);
    } else {
        above->height += run.height;
    }
}

}  // namespace

std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    hash = (hash + value + 1) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29U);
}

std::uint64_t hash_appearance(const SceneItem& item) {
    Hasher hasher;
    hasher.add(item.shape.index(), item.bounds.width, item.bounds.height);
    std::visit(hasher, item.shape);
    return hasher.value();
}

std::uint64_t hash_appearance(const BlockStyle& style) {
    Hasher hasher;
    hasher(style);
    return hasher.value();
}

std::uint64_t hash_scene(const Scene& scene) {
    Hasher hasher;
    hasher.add(scene.size.width, scene.size.height);
    for (const SceneItem& item : scene.items) {
        hasher.add(hash_item(item));
    }
    return hasher.value();
}

std::vector<Rect> DirtyRectTracker::update(const Scene& scene) {
    const auto old_tiles = std::exchange(tiles_, hash_tiles(scene));
    if (std::exchange(size_, scene.size) != scene.size) {
        return {Rect::of(size_)};
    }
    const int columns = tiles_across(size_.width);
    std::vector<Rect> dirty;
    for (int row = 0; row < tiles_across(size_.height); ++row) {
        const auto changed = [&](int column) {
            return tiles_[row * columns + column] != old_tiles[row * columns + column];
        };
        for (int column = 0; column < columns; ++column) {
            const int first = column;
            while (column < columns && changed(column)) {
                ++column;
            }
            if (column > first) {
                const Rect run{first * tile_side, row * tile_side, (column - first) * tile_side,
                               tile_side};
                add_or_merge_downwards(dirty, run.intersection(Rect::of(size_)));
            }
        }
    }
    return dirty;
}

}  // namespace snake::gfx
