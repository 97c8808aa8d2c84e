#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "gfx/image.hpp"

namespace snake::gfx {

/// Squared, and weighted as the eye sees it: 9 for one level in each channel.
int color_distance(Pixel one, Pixel other);

/// How much each colour of some opaque images matters.
class ColorCensus {
public:
    void add(const Image& image);

    /// At most `most` colours that stand for them all, by median cut. A colour that fills a flat
    /// area is kept exactly.
    std::vector<Pixel> palette(std::size_t most) const;

private:
    std::unordered_map<Pixel, std::int64_t> counts_;
};

/// Finds the nearest of up to 256 colours.
class PaletteMatcher {
public:
    explicit PaletteMatcher(std::span<const Pixel> palette)
        : palette_(palette.begin(), palette.end()) {}

    std::uint8_t index_of(Pixel pixel);

private:
    struct Match {
        Pixel pixel = 0;  ///< No opaque one is 0.
        std::uint8_t index = 0;
    };

    static constexpr unsigned remembered_bits = 16;

    std::vector<Pixel> palette_;
    std::vector<Match> remembered_{std::size_t{1} << remembered_bits};
};

}  // namespace snake::gfx
