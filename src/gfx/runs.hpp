#pragma once

#include <span>

#include "gfx/color.hpp"

// The arithmetic in which painting spends its time. Each gives the same pixels on any processor.

namespace snake::gfx {

void fill_run(std::span<Pixel> run, Pixel color);

/// `top` is at least as long as `run`.
void blend_run(std::span<Pixel> run, std::span<const Pixel> top, unsigned opacity);

/// Each pixel by its own factor, of which there are at least as many.
void scale_run(std::span<Pixel> run, std::span<const unsigned> factors);

inline constexpr int subpixel_bits = 8;
inline constexpr int subpixels = 1 << subpixel_bits;

/// Sets each pixel `share` subpixels of the way from one run to another, as long or longer.
void mix_run(std::span<Pixel> run, std::span<const Pixel> from, std::span<const Pixel> to,
             int share);

/// The colour between two neighbours in a row and the two below them, `across` and `down`
/// subpixels from the first.
Pixel bilinear(const Pixel* upper, const Pixel* lower, int across, int down);

}  // namespace snake::gfx
