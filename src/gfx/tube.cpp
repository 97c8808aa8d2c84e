#include "gfx/tube.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace snake::gfx {
namespace {

/// The tip's width as a share of the tube's.
constexpr float tip_share = 0.3F;

/// The distance from a point to the centre line, below 0 on its left.
float distance_beside(const Tube& tube, Vec local) {
    if (tube.bend == 0) {
        return local.y;
    }
    const auto side = static_cast<float>(tube.bend);
    const float radius = static_cast<float>(tube.period) / 2;
    return side * (radius - Vec{radius - side * local.y, local.x}.length());
}

/// How far along the centre line a point lies.
float distance_along(const Tube& tube, Vec local) {
    if (tube.bend == 0) {
        return local.x;
    }
    const auto period = static_cast<float>(tube.period);
    const float angle = std::atan2(local.x, period / 2 - static_cast<float>(tube.bend) * local.y);
    return angle * 2 / std::numbers::pi_v<float> * period;
}

/// What the lump multiplies the radius by, this far along the centre line.
float swelling_at(const Tube& tube, float along) {
    const float away =
        std::abs(along - static_cast<float>(tube.lump)) / static_cast<float>(tube.period);
    const float nearness = std::max(1 - away, 0.F);
    return 1 +
           nearness * nearness * (3 - 2 * nearness) * static_cast<float>(tube.lump_percent) / 100;
}

/// `facing` is how far the surface is turned towards the light, from -1 to 1.
Pixel lit(Pixel pixel, float facing, int gloss) {
    const float strength = static_cast<float>(gloss) / 100;
    const float off_shine = (facing - 0.45F) / 0.33F;
    const Pixel light =
        facing > 0
            ? Color{0xffffe8, to_alpha(strength * 0.42F * (1 - off_shine * off_shine))}.pixel()
            : Color{0x001420, to_alpha(strength * 0.45F * facing * facing)}.pixel();
    return over(scaled(light, alpha_of(pixel)), pixel);
}

/// `point` is where it would be if the tube were straight, and ran along the x axis. `side_light`
/// is how far the tube's right side faces the light there.
Pixel shade(const Tube& tube, const Image& texture, Vec point, float side_light) {
    const float to_tip = static_cast<float>(tube.tip) - point.x;
    const float radius = radius_at(tube, to_tip) * swelling_at(tube, point.x);
    // At either end, the centre line gives way to the centre of a round cap.
    const float into_cap = std::max(radius - to_tip, -point.x);
    const float from_centre = into_cap > 0 ? Vec{into_cap, point.y}.length() : std::abs(point.y);
    const unsigned coverage =
        to_alpha((radius - from_centre) / static_cast<float>(2 * tube.blur + 1) + 0.5F);
    if (coverage == 0) {
        return 0;
    }
    const Vec last = Vec::of(tube.period, tube.width) - Vec{0.5F, 0.5F};
    const float repeats = (point.x + static_cast<float>(tube.phase)) / (last.x + 0.5F);
    const float along = (std::ceil(repeats) - repeats) * (last.x + 0.5F);
    const float across = (1 - std::copysign(from_centre, point.y) / radius) / 2 * (last.y + 0.5F);
    const Pixel pixel =
        texture.sample({std::clamp(along, 0.5F, last.x), std::clamp(across, 0.5F, last.y)});
    return scaled(tube.gloss > 0 ? lit(pixel, side_light * point.y / radius, tube.gloss) : pixel,
                  coverage);
}

/// The unit vector towards the tube's right side, at a point.
Vec right_side_at(const Tube& tube, Vec local, float beside) {
    if (tube.bend == 0) {
        return {0, 1};
    }
    const auto side = static_cast<float>(tube.bend);
    const float radius = static_cast<float>(tube.period) / 2;
    return (Vec{0, side * radius} - local) * (side / std::max(radius - side * beside, 0.5F));
}

}  // namespace

float radius_at(const Tube& tube, float to_tip) {
    const float narrowing = 1 - std::clamp(to_tip / static_cast<float>(tube.taper), 0.F, 1.F);
    return static_cast<float>(tube.width) / 2 * (1 - (1 - tip_share) * narrowing * narrowing);
}

Image rasterise(const Tube& tube, const Image& texture, Size size) {
    Image image(size);
    const Vec start = Vec::of(tube.start.x, tube.start.y) * (1.F / Tube::subpixels);
    const Vec axis = Vec::towards(static_cast<float>(tube.degrees));
    // Most pixels are ruled out by the cheaper of the two distances.
    const float reach = static_cast<float>(tube.width * (100 + tube.lump_percent)) / 200 +
                        static_cast<float>(tube.blur) + 0.5F;
    constexpr Vec to_light{-0.7F, -0.7F};
    const Vec local_light{to_light.dot(axis), to_light.dot(axis.normal())};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec offset = Vec::of(x, y) + Vec{0.5F, 0.5F} - start;
            const Vec local{offset.dot(axis), offset.dot(axis.normal())};
            const float beside = distance_beside(tube, local);
            if (std::abs(beside) >= reach) {
                continue;
            }
            const float along = distance_along(tube, local);
            if (along >= static_cast<float>(tube.from) && along <= static_cast<float>(tube.to)) {
                image.at(x, y) =
                    shade(tube, texture, {along, beside},
                          std::clamp(1.4F * right_side_at(tube, local, beside).dot(local_light),
                                     -1.F, 1.F));
            }
        }
    }
    return image;
}

}  // namespace snake::gfx
