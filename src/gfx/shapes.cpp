#include "gfx/shapes.hpp"

#include <algorithm>

namespace snake::gfx {
namespace {

/// `shade` gives the pixel at a column and a row.
template <typename Shade>
Image image_of(Size size, Shade shade) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at(x, y) = shade(x, y);
        }
    }
    return image;
}

}  // namespace

Image rasterise_disc(Color color, int radius) {
    return image_of({2 * radius, 2 * radius}, [pixel = color.pixel(), radius](int x, int y) {
        const Vec offset = Vec::of(x - radius, y - radius) + Vec{0.5F, 0.5F};
        return scaled(pixel, to_alpha(static_cast<float>(radius) - offset.length() + 0.5F));
    });
}

Image rasterise(const Chequer& chequer) {
    const int side = chequer.square;
    return image_of({2 * side, 2 * side}, [&chequer, side](int x, int y) {
        return ((x < side) == (y < side) ? chequer.even : chequer.odd).pixel();
    });
}

Image rasterise(const Stencil& stencil, Size size) {
    return image_of(size, [&, color = stencil.color.pixel()](int x, int y) {
        return scaled(color, static_cast<unsigned char>(stencil.alphas[y * size.width + x]));
    });
}

unsigned thickness_at(const FogMask& fog, Point point) {
    float depth = 0;
    for (const Light& light : fog.lights) {
        const Vec way = Vec::of(point.x - light.centre.x, point.y - light.centre.y);
        const auto radius = static_cast<float>(light.radius);
        if (way.dot(way) < radius * radius) {
            depth = std::max(depth, radius - way.length());
        }
    }
    const float thickness = 1 - depth / static_cast<float>(fog.softness);
    return thickness > 0 ? to_alpha(thickness * thickness * (3 - 2 * thickness)) : 0;
}

Image rasterise(const FogMask& fog, Rect bounds, int step) {
    const Size samples{(bounds.width - 1) / step + 2, (bounds.height - 1) / step + 2};
    return image_of(samples, [&, color = fog.color.pixel()](int x, int y) {
        return scaled(color, thickness_at(fog, {bounds.x + x * step, bounds.y + y * step}));
    });
}

}  // namespace snake::gfx
