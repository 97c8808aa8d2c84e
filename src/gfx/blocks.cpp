#include "gfx/blocks.hpp"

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
            const Pixel top = face.pixels().empty() ? 0 : face.at(x, y);
            const unsigned past_rim = to_alpha(depth - static_cast<float>(style.rim));
            image.at(x, y) =
                scaled(over(scaled(top, past_rim), style.color.pixel()), to_alpha(depth));
        }
    }
    return image;
}

}  // namespace snake::gfx
