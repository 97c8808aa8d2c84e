#include "gfx/raster_cache.hpp"

#include <algorithm>
#include <utility>

namespace snake::gfx {
namespace {

/// A tiny image costs more to list than to hold.
std::size_t cost_in_pixels(const Image& image) {
    constexpr std::size_t entry = 32;
    return image.pixels().size() + entry;
}

}  // namespace

void RasterCache::age(std::size_t most_pixels) {
    if (young_pixels_ > most_pixels) {
        old_ = std::exchange(young_, {});
        young_pixels_ = 0;
    }
}

void RasterCache::clear() {
    young_.clear();
    old_.clear();
    young_pixels_ = 0;
}

const Raster* RasterCache::find(std::uint64_t appearance) {
    if (const auto found = young_.find(appearance); found != young_.end()) {
        return &found->second;
    }
    auto old = old_.extract(appearance);
    if (!old) {
        return nullptr;
    }
    young_pixels_ += cost_in_pixels(old.mapped().image);
    return &young_.insert(std::move(old)).position->second;
}

const Raster& RasterCache::add(std::uint64_t appearance, Image image) {
    young_pixels_ += cost_in_pixels(image);
    const bool is_opaque =
        std::ranges::all_of(image.pixels(), [](Pixel pixel) { return alpha_of(pixel) == opaque; });
    return young_[appearance] = {std::move(image), ++made_, lifetime_, is_opaque};
}

}  // namespace snake::gfx
