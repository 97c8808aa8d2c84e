#include "gfx/blocks.hpp"

#include <algorithm>
#include <cmath>

namespace snake::gfx {
namespace {

constexpr unsigned bit_of(int dx, int dy) {
    return 1U << static_cast<unsigned>(3 * (dy + 1) + dx + 1);
}

/// From a pixel's centre to the nearer side of its square, across and down.
Vec inset_of(int side, Point pixel) {
    return Vec::of(std::min(pixel.x, side - 1 - pixel.x), std::min(pixel.y, side - 1 - pixel.y)) +
           Vec{0.5F, 0.5F};
}

/// How far a pixel's centre lies inside the outline of the shape that its square is part of.
float depth_in_shape(const BlockStyle& style, Surroundings surroundings, Point pixel) {
    const int dx = 2 * pixel.x < style.side ? -1 : 1;
    const int dy = 2 * pixel.y < style.side ? -1 : 1;
    const Vec inset = inset_of(style.side, pixel);
    const bool joins_across = (surroundings & bit_of(dx, 0)) != 0;
    const bool joins_along = (surroundings & bit_of(0, dy)) != 0;
    if (joins_across && joins_along) {
        if ((surroundings & bit_of(dx, dy)) != 0) {
            return static_cast<float>(style.side);
        }
        // Water wears a corner round.
        return style.sunken ? inset.length() : std::max(inset.x, inset.y);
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

/// One square of a style that has a brim.
class BrimmedSquare {
public:
    BrimmedSquare(const BlockStyle& style, Surroundings surroundings, const BlockPictures& pictures)
        : style_(style), surroundings_(surroundings), pictures_(pictures) {}

    Pixel at(Point pixel, Pixel face) const {
        const float depth = depth_in_top(pixel);
        const Pixel top = over(brim_at(pixel, depth), face);
        if (style_.sunken || pictures_.front.pixels().empty()) {
            return top;
        }
        // The rim runs between the top and the front too, as a thinner line.
        const float into_top = depth_further_down(style_, surroundings_, pixel, style_.height) -
                               static_cast<float>(style_.rim) / 2;
        const int row = std::max(pixel.y + style_.height - style_.side, 0);
        const unsigned on_top = to_alpha(into_top + 0.5F);
        return scaled(top, on_top) + scaled(pictures_.front.at(pixel.x, row), opaque - on_top);
    }

private:
    float half() const { return static_cast<float>(style_.side) / 2; }

    /// In the shape less its front, or less the far side of its hollow.
    float depth_in_top(Point pixel) const {
        const int down = style_.sunken ? -style_.height : style_.height;
        return std::min({depth_in_shape(style_, surroundings_, pixel),
                         depth_further_down(style_, surroundings_, pixel, down), half()});
    }

    Pixel brim_at(Point pixel, float depth) const {
        if (depth >= half()) {
            return 0;
        }
        const int last = style_.side - 1;
        const Vec rise{depth_in_top({std::min(pixel.x + 1, last), pixel.y}) -
                           depth_in_top({std::max(pixel.x - 1, 0), pixel.y}),
                       depth_in_top({pixel.x, std::min(pixel.y + 1, last)}) -
                           depth_in_top({pixel.x, std::max(pixel.y - 1, 0)})};
        // Every other copy is mirrored, so that they meet whichever way the outline turns.
        const Vec inset = inset_of(style_.side, pixel);
        const float along = std::abs(rise.x) > std::abs(rise.y) ? inset.y : inset.x;
        const float end = static_cast<float>(pictures_.brim.size().width) - 0.5F;
        const Pixel brim =
            pictures_.brim.sample({std::min(along, end), std::clamp(depth, 0.5F, end)});
        return lit(brim, std::clamp((rise.x + 1.5F * rise.y) / 3, -1.F, 1.F));
    }

    /// `light` is from -1 to 1. A slope that rises to the bottom right faces it.
    Pixel lit(Pixel pixel, float light) const {
        const Color tint = light > 0 ? Color{0xfff0d8, 150} : Color{0x2c0c24};
        const unsigned strength = scaled(to_alpha(std::abs(light)), style_.slope);
        return over(scaled(tint.pixel(), scaled(strength, alpha_of(pixel))), pixel);
    }

    const BlockStyle& style_;
    Surroundings surroundings_;
    const BlockPictures& pictures_;
};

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

Image rasterise(const BlockStyle& style, Surroundings surroundings, const BlockPictures& pictures) {
    const Image& face = pictures.face;
    const BrimmedSquare brimmed(style, surroundings, pictures);
    Image image({style.side, style.side});
    for (int y = 0; y < style.side; ++y) {
        for (int x = 0; x < style.side; ++x) {
            const float depth = depth_in_shape(style, surroundings, {x, y}) + 0.5F;
            const unsigned past_rim = to_alpha(depth - static_cast<float>(style.rim));
            Pixel pixel = face.pixels().empty() ? 0 : face.at(x, y);
            const bool has_brim = !pictures.brim.pixels().empty();
            if (has_brim) {
                pixel = brimmed.at({x, y}, pixel);
            }
            // With no rim, the outline alone fades the picture.
            pixel = over(scaled(pixel, style.sunken ? opaque : past_rim), style.color.pixel());
            if (!has_brim && style.height > 0 && past_rim > 0) {
                pixel = raised(pixel, style, surroundings, {x, y});
            }
            image.at(x, y) =
                scaled(pixel, to_alpha(depth / static_cast<float>(2 * style.blur + 1)));
        }
    }
    return image;
}

}  // namespace snake::gfx
