#include "gfx/recolor.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace snake::gfx {
namespace {

std::array<unsigned, 3> channels_of(Pixel pixel) {
    return {pixel >> 16U & opaque, pixel >> 8U & opaque, pixel & opaque};
}

/// Any colour is some white, some black and some of a pure hue.
Pixel with_hue(Pixel pixel, Color hue, bool vivid) {
    const auto [white, brightest] = std::ranges::minmax(channels_of(pixel));
    // The black in a strong colour becomes hue too, since darkened yellow and orange look dirty.
    const unsigned strong = vivid ? 156 : 170;
    const unsigned pure = brightest - white;
    const unsigned strength = std::min(pure, strong);
    const unsigned lifted =
        (alpha_of(pixel) - brightest) * strength * strength * strength / (strong * strong * strong);
    // So may its white, but not in what is pale, such as a highlight or an eye.
    constexpr unsigned pale = 112;
    const unsigned spare_white = std::min(white, 2 * (pale - std::min(white, pale)));
    const unsigned deepened = vivid ? spare_white * strength * strength / (strong * strong) : 0;
    return alpha_of(pixel) << 24U |
           ((white - deepened) * 0x010101U + scaled(hue.rgb, pure + lifted + deepened));
}

Pixel blended_towards(Pixel pixel, Color color, unsigned share) {
    const Pixel target = scaled(color.pixel(), alpha_of(pixel));
    return share == 0 ? pixel : scaled(pixel, opaque - share) + scaled(target, share);
}

Pixel silvered(Pixel pixel, unsigned share) {
    // With more contrast than plain grey, so that an outline stays dark round a bright body.
    const auto [red, green, blue] = channels_of(pixel);
    const unsigned black = alpha_of(pixel) * 2 / 7;
    const unsigned grey =
        std::clamp((red + green + blue) * 3 / 4, black, black + alpha_of(pixel)) - black;
    const Pixel silver = grey * 0x010101U;
    return alpha_of(pixel) << 24U |
           (scaled(pixel & 0xffffffU, opaque - share) + scaled(silver, share));
}

/// Bright along the middle row and dark to either side of it.
void polish(Image& image, Color metal) {
    const auto [width, height] = image.size();
    const Color glint{over(Color{0xfffff0, 190}.pixel(), metal.pixel()) & 0xffffffU};
    const Color shade{over(Color{0x802800, 170}.pixel(), metal.pixel()) & 0xffffffU};
    for (int y = 0; y < height; ++y) {
        const float out = std::abs(static_cast<float>(2 * y + 1) / static_cast<float>(height) - 1);
        const unsigned lit = to_alpha(0.85F - 2.2F * out);
        const unsigned shaded = to_alpha(0.4F - 1.8F * std::abs(out - 0.62F));
        for (int x = 0; x < width; ++x) {
            image.at(x, y) =
                blended_towards(blended_towards(image.at(x, y), glint, lit), shade, shaded);
        }
    }
}

/// Judged along the middle row, since an edge is often an outline.
bool is_light(const Image& image) {
    unsigned luma = 0;
    unsigned cover = 0;
    for (int x = 0; x < image.size().width; ++x) {
        const Pixel pixel = image.at(x, image.size().height / 2);
        const auto [red, green, blue] = channels_of(pixel);
        luma += 3 * red + 6 * green + blue;
        cover += 10 * alpha_of(pixel);
    }
    return 2 * luma > cover;
}

/// A bend is mitred like the corner of a frame.
Pixel print_at(const Image& pattern, Point point, bool bent) {
    const auto [width, height] = pattern.size();
    const bool mirrored = bent && width == height && point.x + point.y >= width;
    return mirrored ? pattern.at(width - 1 - point.y, height - 1 - point.x)
                    : pattern.at(point.x, point.y);
}

/// Only where there is something to print on.
Pixel overprinted(Pixel pixel, Pixel print) {
    return scaled(pixel, opaque - alpha_of(print)) + scaled(print, alpha_of(pixel));
}

}  // namespace

Image recolored(Image image, const Recolor& recolor, const Image& pattern) {
    if (recolor.color.alpha > 0) {
        for (Pixel& pixel : image.pixels()) {
            pixel = blended_towards(with_hue(pixel, recolor.color, recolor.vivid), recolor.color,
                                    recolor.blend);
        }
    }
    if (recolor.sheen) {
        polish(image, recolor.color);
    }
    if (recolor.pallor > 0) {
        for (Pixel& pixel : image.pixels()) {
            pixel = silvered(pixel, recolor.pallor);
        }
    }
    if (pattern.pixels().empty()) {
        return image;
    }
    constexpr unsigned dark_shade = 72;
    const Color ink{is_light(image) ? scaled(recolor.color.rgb, dark_shade) : recolor.light_ink};
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const Pixel print = print_at(pattern, {x, y}, recolor.bent);
            Pixel& pixel = image.at(x, y);
            pixel = recolor.in_colour ? overprinted(pixel, print)
                                      : blended_towards(pixel, ink, alpha_of(print));
        }
    }
    return image;
}

}  // namespace snake::gfx
