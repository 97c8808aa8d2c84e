#include "gfx/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace snake::gfx {
namespace {

void fill_run(Image& image, int left, int right, int y, Pixel color) {
    if (left >= right) {
        return;
    }
    const auto run = image.run(left, y, right - left);
    if (alpha_of(color) == opaque) {
        std::ranges::fill(run, color);
    } else {
        std::ranges::transform(run, run.begin(), [color](Pixel old) { return over(color, old); });
    }
}

/// How far a pixel's centre lies into a corner's square along one axis; 0 or less between corners.
float depth_in_corner(int position, int start, int end, int radius) {
    return static_cast<float>(radius - std::min(position - start, end - 1 - position)) - 0.5F;
}

unsigned thickness_at(const FogMask& fog, Point point) {
    float thickness = 1;
    for (const Light& light : fog.lights) {
        const Vec way = Vec::of(point.x - light.centre.x, point.y - light.centre.y);
        const float depth = static_cast<float>(light.radius) - way.length();
        thickness = std::min(thickness, 1 - depth / static_cast<float>(fog.softness));
    }
    return thickness > 0 ? to_alpha(thickness * thickness * (3 - 2 * thickness)) : 0;
}

}  // namespace

void fill(Image& image, const Box& box, Rect bounds, Rect area, unsigned opacity) {
    const Pixel color = scaled(box.color.pixel(), opacity);
    const int radius = std::min({box.radius, bounds.width / 2, bounds.height / 2});
    for (int y = area.y; y < area.bottom(); ++y) {
        const float dy = depth_in_corner(y, bounds.y, bounds.bottom(), radius);
        const auto fill_corner = [&](int left, int right) {
            for (int x = std::max(left, area.x); x < std::min(right, area.right()); ++x) {
                const Vec offset{depth_in_corner(x, bounds.x, bounds.right(), radius), dy};
                const float coverage = static_cast<float>(radius) - offset.length() + 0.5F;
                image.at(x, y) = over(scaled(color, to_alpha(coverage)), image.at(x, y));
            }
        };
        const int inset = dy > 0 ? radius : 0;
        fill_corner(bounds.x, bounds.x + inset);
        fill_run(image, std::max(area.x, bounds.x + inset),
                 std::min(area.right(), bounds.right() - inset), y, color);
        fill_corner(bounds.right() - inset, bounds.right());
    }
}

void fill(Image& image, const Chequer& chequer, Rect bounds, Rect area, unsigned opacity) {
    const Pixel even = scaled(chequer.even.pixel(), opacity);
    const Pixel odd = scaled(chequer.odd.pixel(), opacity);
    const int first_column = (area.x - bounds.x) / chequer.square;
    for (int y = area.y; y < area.bottom(); ++y) {
        int parity = (y - bounds.y) / chequer.square + first_column;
        for (int x = bounds.x + first_column * chequer.square; x < area.right();
             x += chequer.square) {
            fill_run(image, std::max(x, area.x), std::min(x + chequer.square, area.right()), y,
                     parity++ % 2 == 0 ? even : odd);
        }
    }
}

void fill(Image& image, const Stencil& stencil, Rect bounds, Rect area, unsigned opacity) {
    const Pixel color = scaled(stencil.color.pixel(), opacity);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const auto alpha = static_cast<unsigned char>(
                stencil.alphas[(y - bounds.y) * bounds.width + x - bounds.x]);
            image.at(x, y) = over(scaled(color, alpha), image.at(x, y));
        }
    }
}

void fill(Image& image, const FogMask& fog, Rect bounds, Rect area, unsigned opacity) {
    const Pixel color = scaled(fog.color.pixel(), opacity);
    const int grain = fog.lights.empty() ? bounds.width : fog.grain;
    for (int top = area.y - (area.y - bounds.y) % grain; top < area.bottom(); top += grain) {
        for (int left = area.x - (area.x - bounds.x) % grain; left < area.right(); left += grain) {
            const Rect square{left, top, grain, grain};
            const unsigned thickness = thickness_at(fog, square.centre());
            const Rect part = square.intersection(area);
            for (int y = part.y; thickness > 0 && y < part.bottom(); ++y) {
                fill_run(image, part.x, part.right(), y, scaled(color, thickness));
            }
        }
    }
}

void fill(Image& image, const Image& tile, Rect bounds, Rect area, unsigned opacity) {
    const auto [width, height] = tile.size();
    for (int y = area.y - (area.y - bounds.y) % height; y < area.bottom(); y += height) {
        for (int x = area.x - (area.x - bounds.x) % width; x < area.right(); x += width) {
            image.blend(tile, {x, y}, area, opacity);
        }
    }
}

}  // namespace snake::gfx
