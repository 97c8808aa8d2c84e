#pragma once

#include <algorithm>
#include <cstdint>

namespace snake::gfx {

/// 0xAARRGGBB, with the colours already multiplied by alpha.
using Pixel = std::uint32_t;

inline constexpr unsigned opaque = 255;

/// Every channel times `factor` / 255, two channels to a multiplication.
constexpr Pixel scaled(Pixel pixel, unsigned factor) {
    constexpr Pixel mask = 0x00ff00ffU;
    const auto scale_pair = [factor](Pixel pair) {
        pair = pair * factor + 0x00800080U;
        return ((pair + ((pair >> 8U) & mask)) >> 8U) & mask;
    };
    return scale_pair(pixel & mask) | (scale_pair((pixel >> 8U) & mask) << 8U);
}

constexpr unsigned alpha_of(Pixel pixel) {
    return pixel >> 24U;
}

constexpr Pixel over(Pixel top, Pixel bottom) {
    return top + scaled(bottom, opaque - alpha_of(top));
}

struct Color {
    std::uint32_t rgb = 0;
    unsigned alpha = opaque;

    constexpr Pixel pixel() const { return scaled(0xff000000U | rgb, alpha); }
    constexpr Color with_alpha(unsigned new_alpha) const { return {rgb, new_alpha}; }

    bool operator==(const Color&) const = default;
};

inline constexpr Color transparent{0, 0};

/// Turns a share from 0 to 1 into an alpha, clamping what lies outside.
constexpr unsigned to_alpha(float share) {
    // With no branch, and by way of a signed number, so that a loop of them can be vectorised.
    const float alpha = std::min(std::max(0.F, share * (opaque + 1)), float{opaque});
    return static_cast<unsigned>(static_cast<int>(alpha));
}

}  // namespace snake::gfx
