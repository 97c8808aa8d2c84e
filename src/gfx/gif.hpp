#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <ratio>
#include <string>
#include <vector>

#include "gfx/palette.hpp"

struct st_gif;

namespace snake::gfx {

/// An animated GIF that loops, made in memory. Each frame stores only what has changed.
class GifWriter {
public:
    using Delay = std::chrono::duration<int, std::centi>;

    /// Its colours are chosen from `census`.
    GifWriter(Size size, const ColorCensus& census);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// An opaque image of the GIF's size.
    void add(const Image& frame, Delay shown_for);

    /// The last two frames may be missing from it.
    std::size_t bytes_so_far() const { return bytes_.size(); }

    std::string finish();

private:
    struct Close {
        void operator()(st_gif* gif) const;
    };

    std::vector<Pixel> palette_;
    PaletteMatcher matcher_{palette_};
    Image last_frame_;
    std::vector<std::uint8_t> indices_;  ///< Into the palette, for what the GIF now shows.
    std::string bytes_;
    std::unique_ptr<st_gif, Close> gif_;  // Last, since closing it writes.
};

}  // namespace snake::gfx
