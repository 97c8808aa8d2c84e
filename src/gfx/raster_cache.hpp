#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "gfx/image.hpp"

namespace snake::gfx {

/// A skin's pictures are slow to make and few. What is made of them is quick, and much of it is
/// seen for one frame. Kept apart, the second kind never pushes out the first.
enum class Lifetime : std::uint8_t { lasting, passing };

struct Raster {
    Image image;
    std::uint64_t id = 0;  ///< No other raster of its lifetime ever has it.
    Lifetime lifetime = Lifetime::passing;
    bool is_opaque = false;
};

/// Images by a hash of their appearance, in two generations. An image in use moves from the old to
/// the young, and the rest go when the young is full.
class RasterCache {
public:
    explicit RasterCache(Lifetime lifetime) : lifetime_(lifetime) {}

    /// Valid until the next `age` or `clear`. `make` may use the cache.
    template <typename Make>
    const Raster& find_or_make(std::uint64_t appearance, Make make) {
        const Raster* const found = find(appearance);
        return found != nullptr ? *found : add(appearance, make());
    }

    /// Starts a new generation if the young one has more pixels than this.
    void age(std::size_t most_pixels);

    void clear();

private:
    using Generation = std::unordered_map<std::uint64_t, Raster>;

    const Raster* find(std::uint64_t appearance);
    const Raster& add(std::uint64_t appearance, Image image);

    Lifetime lifetime_;
    Generation young_;
    Generation old_;
    std::size_t young_pixels_ = 0;
    std::uint64_t made_ = 0;
};

}  // namespace snake::gfx
