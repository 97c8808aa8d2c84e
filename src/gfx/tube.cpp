#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

/// The tip's width as a share of the tube's.
constexpr float tip_share = 0.3F;

/// Straightens the tube: x becomes the distance along its centre line, y the distance beside it.
Vec unbend(const Tube& tube, Vec local) {
    if (tube.bend == 0) {
        return local;
    }
    const auto side = static_cast<float>(tube.bend);
    const auto period = static_cast<float>(tube.period);
    const Vec from_pivot{period / 2 - side * local.y, local.x};
    const float quarters = std::atan2(from_pivot.y, from_pivot.x) * 2 / std::numbers::pi_v<float>;
    return {quarters * period, side * (period / 2 - from_pivot.length())};
}

Pixel shade(const Tube& tube, const Image& texture, Vec point) {
    const float to_tip = static_cast<float>(tube.tip) - point.x;
    const float radius = radius_at(tube, to_tip);
    // At either end, the centre line gives way to the centre of a round cap.
    const float from_centre = Vec{std::max({radius - to_tip, -point.x, 0.F}), point.y}.length();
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
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec offset = Vec::of(x, y) + Vec{0.5F, 0.5F} - start;
            const Vec point = unbend(tube, {offset.dot(axis), offset.dot(axis.normal())});
            if (point.x >= static_cast<float>(tube.from) &&
                point.x <= static_cast<float>(tube.to)) {
                image.at(x, y) = shade(tube, texture, point);
            }
        }
    }
    return image;
}

}  // namespace snake::gfx
