#include "gfx/damage.hpp"

#include <utility>

namespace snake::gfx {
namespace {

constexpr int tile_side = 32;

int tiles_across(int pixels) {
    return (pixels + tile_side - 1) / tile_side;
}

std::vector<std::uint64_t> hash_tiles(const Scene& scene) {
    const int columns = tiles_across(scene.size.width);
    std::vector<std::uint64_t> tiles(static_cast<std::size_t>(columns) *
                                     tiles_across(scene.size.height));
    for (const Item& item : scene.items) {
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

std::vector<Rect> DamageTracker::update(const Scene& scene) {
    const auto old_tiles = std::exchange(tiles_, hash_tiles(scene));
    if (std::exchange(size_, scene.size) != scene.size) {
        return {Rect::of(size_)};
    }
    const int columns = tiles_across(size_.width);
    std::vector<Rect> damage;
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
                add_or_merge_downwards(damage, run.intersection(Rect::of(size_)));
            }
        }
    }
    return damage;
}

}  // namespace snake::gfx
