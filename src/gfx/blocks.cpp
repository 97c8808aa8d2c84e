#include "gfx/blocks.hpp"

#include <algorithm>

namespace snake::gfx {
namespace {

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

/// The same for a pixel `down` from one in the square, which may lie in the square below or above.
float depth_further_down(const BlockStyle& style, Surroundings surroundings, Point pixel,
                         int down) {
    constexpr unsigned row_bits = 3;
    const int y = pixel.y + down;
    if (y >= 0 && y < style.side) {
        return depth_in_shape(style, surroundings, {pixel.x, y});
    }
    const auto next =
        static_cast<Surroundings>(y < 0 ? surroundings << row_bits : surroundings >> row_bits);
    return (next & bit_of(0, 0)) == 0
               ? -1
               : depth_in_shape(style, next, {pixel.x, (y + style.side) % style.side});
}

/// The top is the shape less what the front takes from its lower edges. Its upper edges catch the
/// light.
Pixel raised(Pixel face, const BlockStyle& style, Surroundings surroundings, Point pixel) {
    constexpr Pixel shade = Color{0x1c0c14, 112}.pixel();
    constexpr Pixel shine = Color{0xffffff, 80}.pixel();
    const auto rim = static_cast<float>(style.rim);
    const auto depth = [&](int down) {
        return depth_further_down(style, surroundings, pixel, down) + 0.5F;
    };
    const float into_top = depth(style.height) - rim;
    const Pixel front = over(scaled(shade, alpha_of(face)), face);
    const Pixel top = over(scaled(scaled(shine, alpha_of(face)),
                                  to_alpha(rim + 1 - depth(-std::max(style.height / 4, 1)))),
                           face);
    const unsigned on_top = to_alpha(into_top);
    return scaled(top, on_top) + scaled(front, opaque - on_top);
}

}  // namespace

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
            const unsigned past_rim = to_alpha(depth - static_cast<float>(style.rim));
            Pixel pixel = face.pixels().empty() ? 0 : face.at(x, y);
            pixel = over(scaled(pixel, past_rim), style.color.pixel());
            if (style.height > 0 && past_rim > 0) {
                pixel = raised(pixel, style, surroundings, {x, y});
            }
            image.at(x, y) =
                scaled(pixel, to_alpha(depth / static_cast<float>(2 * style.blur + 1)));
        }
    }
    return image;
}

}  // namespace snake::gfx
