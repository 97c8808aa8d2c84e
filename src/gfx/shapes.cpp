#include "gfx/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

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

constexpr unsigned bit_of(int dx, int dy) {
    return 1U << static_cast<unsigned>(3 * (dy + 1) + dx + 1);
}

/// How far a pixel's centre lies inside the outline of the shape that its square is part of.
float depth_in_shape(const BlockStyle& style, Surroundings surroundings, Point pixel) {
    const int dx = 2 * pixel.x < style.side ? -1 : 1;
    const int dy = 2 * pixel.y < style.side ? -1 : 1;
    const Vec inset = Vec::of(std::min(pixel.x, style.side - 1 - pixel.x),
                              std::min(pixel.y, style.side - 1 - pixel.y)) +
                      Vec{0.5F, 0.5F};
    const bool joins_across = (surroundings & bit_of(dx, 0)) != 0;
    const bool joins_along = (surroundings & bit_of(0, dy)) != 0;
    if (joins_across && joins_along) {
        const bool is_inner_corner = (surroundings & bit_of(dx, dy)) == 0;
        return is_inner_corner ? std::max(inset.x, inset.y) : static_cast<float>(style.side);
    }
    if (joins_across || joins_along) {
        return joins_across ? inset.y : inset.x;
    }
    const Vec in_corner = Vec::of(style.radius, style.radius) - inset;
    return in_corner.x > 0 && in_corner.y > 0
               ? static_cast<float>(style.radius) - in_corner.length()
               : std::min(inset.x, inset.y);
}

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

bool is_filled(const Blocks& blocks, Point square) {
    return Rect::of(blocks.count).contains(square)
               ? blocks.squares[square.y * blocks.count.width + square.x] != Blocks::empty
               : blocks.framed;
}

Surroundings surroundings_of(const Blocks& blocks, Point square) {
    unsigned bits = 0;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            bits |= is_filled(blocks, {square.x + dx, square.y + dy}) ? bit_of(dx, dy) : 0;
        }
    }
    return static_cast<Surroundings>(bits);
}

Image rasterise(const BlockStyle& style, Surroundings surroundings, const Image& face) {
    Image image({style.side, style.side});
    for (int y = 0; y < style.side; ++y) {
        for (int x = 0; x < style.side; ++x) {
            const float depth = depth_in_shape(style, surroundings, {x, y}) + 0.5F;
            const Pixel top = face.pixels().empty() ? 0 : face.at(x, y);
            const unsigned past_rim = to_alpha(depth - static_cast<float>(style.rim));
            image.at(x, y) =
                scaled(over(scaled(top, past_rim), style.color.pixel()), to_alpha(depth));
        }
    }
    return image;
}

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
