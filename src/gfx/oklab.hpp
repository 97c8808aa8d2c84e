#pragma once

#include <cmath>

#include "gfx/color.hpp"

namespace snake::gfx {

/// A colour in the Oklab space, where equal distances look about equally different.
struct Oklab {
    explicit Oklab(Color color) {
        const auto linear = [color](unsigned shift) {
            return std::pow(static_cast<float>(color.rgb >> shift & opaque) / opaque, 2.2F);
        };
        const float red = linear(16);
        const float green = linear(8);
        const float blue = linear(0);
        const float low = std::cbrt(0.4122F * red + 0.5363F * green + 0.0514F * blue);
        const float middle = std::cbrt(0.2119F * red + 0.6807F * green + 0.1074F * blue);
        const float high = std::cbrt(0.0883F * red + 0.2817F * green + 0.6300F * blue);
        lightness = 0.2105F * low + 0.7936F * middle - 0.0041F * high;
        redness = 1.9780F * low - 2.4286F * middle + 0.4506F * high;
        yellowness = 0.0259F * low + 0.7828F * middle - 0.8087F * high;
    }

    float lightness;
    float redness;
    float yellowness;
};

/// 1 between black and white. About 0.02 can just be seen.
inline float distance(Oklab one, Oklab other) {
    return std::hypot(one.lightness - other.lightness, one.redness - other.redness,
                      one.yellowness - other.yellowness);
}

}  // namespace snake::gfx
