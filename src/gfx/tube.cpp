#include "gfx/tube.hpp"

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

/// `point` is where it would be if the tube were straight, and ran along the x axis.
Pixel shade(const Tube& tube, const Image& texture, Vec point) {
    const float to_tip = static_cast<float>(tube.tip) - point.x;
    const float radius = radius_at(tube, to_tip);
    // At either end, the centre line gives way to the centre of a round cap.
    const float into_cap = std::max(radius - to_tip, -point.x);
    const float from_centre = into_cap > 0 ? Vec{into_cap, point.y}.length() : std::abs(point.y);
    const unsigned coverage = to_alpha(radius - from_centre + 0.5F);
    if (coverage == 0) {
        return 0;
    }
    const Vec last = Vec::of(tube.period, tube.width) - Vec{0.5F, 0.5F};
    const float repeats = (point.x + static_cast<float>(tube.phase)) / (last.x + 0.5F);
    const float along = (std::ceil(repeats) - repeats) * (last.x + 0.5F);
    const float across = (1 - std::copysign(from_centre, point.y) / radius) / 2 * (last.y + 0.5F);
    return scaled(
        texture.sample({std::clamp(along, 0.5F, last.x), std::clamp(across, 0.5F, last.y)}),
        coverage);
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
    const float reach = static_cast<float>(tube.width + 1) / 2;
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
                image.at(x, y) = shade(tube, texture, {along, beside});
            }
        }
    }
    return image;
}

}  // namespace snake::gfx
