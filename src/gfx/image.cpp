#include "gfx/image.hpp"

#include <utility>

namespace snake::gfx {
namespace {

/// A pixel with each channel in 16 bits of its own, so that one multiplication scales all four.
using WidePixel = std::uint64_t;

constexpr int subpixel_bits = 8;
constexpr int subpixels = 1 << subpixel_bits;
constexpr WidePixel channel_mask = 0x00ff00ff00ff00ffU;

WidePixel widened(Pixel pixel) {
    return (WidePixel{pixel} << 24U | pixel) & channel_mask;
}

Pixel narrowed(WidePixel pixel) {
    return static_cast<Pixel>(pixel >> 24U | pixel);
}

/// `share` is in subpixels.
WidePixel mix(WidePixel from, WidePixel to, int share) {
    constexpr WidePixel halves = 0x0080008000800080U;
    return (from * (subpixels - share) + to * share + halves) >> subpixel_bits & channel_mask;
}

Vec centre_of(Size size) {
    return Vec::of(size.width, size.height) * 0.5F;
}

/// Rows become columns, so that doing it twice blurs both ways.
Image blurred_across_and_mirrored(const Image& source, int radius) {
    // Two channels to a number, each with room for the sum of a whole row.
    const auto spread = [](Pixel pair) {
        return std::uint64_t{pair >> 16U & opaque} << 32U | (pair & opaque);
    };
    const auto [width, height] = source.size();
    const auto mean = [count = static_cast<Pixel>(2 * radius + 1)](std::uint64_t sum) {
        return static_cast<Pixel>(sum >> 32U) / count << 16U | static_cast<Pixel>(sum) / count;
    };
    Image result({height, width});
    for (int y = 0; y < height; ++y) {
        const auto at = [&](int x) {
            return x >= 0 && x < source.size().width ? source.at(x, y) : 0;
        };
        std::uint64_t red_and_blue = 0;
        std::uint64_t alpha_and_green = 0;
        for (int x = -radius; x < width; ++x) {
            red_and_blue += spread(at(x + radius)) - spread(at(x - radius - 1));
            alpha_and_green += spread(at(x + radius) >> 8U) - spread(at(x - radius - 1) >> 8U);
            if (x >= 0) {
                result.at(y, x) = mean(alpha_and_green) << 8U | mean(red_and_blue);
            }
        }
    }
    return result;
}

}  // namespace

Image::Image(Size size)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height) {}

Pixel Image::sample(Vec point) const {
    // Counted from the centre of pixel (-1, -1), so that all that is in reach lies above 0.
    const Vec place = (point + Vec{0.5F, 0.5F}) * subpixels + Vec{0.5F, 0.5F};
    const Vec reach = Vec::of(size_.width + 1, size_.height + 1) * subpixels;
    if (place.x < 0 || place.y < 0 || place.x >= reach.x || place.y >= reach.y) {
        return 0;
    }
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    const auto pixel = [&](int dx, int dy) {
        const Point where{(x >> subpixel_bits) + dx, (y >> subpixel_bits) + dy};
        return Rect::of(size_).contains(where) ? widened(at(where.x, where.y)) : 0;
    };
    const auto row = [&](int dy) { return mix(pixel(-1, dy), pixel(0, dy), x % subpixels); };
    return narrowed(mix(row(-1), row(0), y % subpixels));
}

void Image::blend(const Image& source, Point corner, Rect clip, unsigned opacity) {
    const Rect area = Rect::of(source.size())
                          .moved(corner.x, corner.y)
                          .intersection(clip)
                          .intersection(Rect::of(size_));
    if (area.empty()) {
        return;
    }
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto from =
            source.pixels().subspan((y - corner.y) * source.size_.width + area.x - corner.x);
        const auto to = run(area.x, y, area.width);
        if (opacity == opaque) {
            std::transform(to.begin(), to.end(), from.begin(), to.begin(),
                           [](Pixel bottom, Pixel top) { return over(top, bottom); });
        } else {
            std::transform(
                to.begin(), to.end(), from.begin(), to.begin(),
                [opacity](Pixel bottom, Pixel top) { return over(scaled(top, opacity), bottom); });
        }
    }
}

Image transformed(const Image& source, Size size, float degrees, Vec scale) {
    Image result(size);
    const Vec axis = Vec::towards(degrees);
    const Vec across = axis * (1 / scale.x);
    const Vec down = axis.normal() * (1 / scale.y);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec offset = Vec::of(x, y) + Vec{0.5F, 0.5F} - centre_of(size);
            result.at(x, y) =
                source.sample(centre_of(source.size()) + Vec{offset.dot(across), offset.dot(down)});
        }
    }
    return result;
}

Image turned(const Image& source, int quarter_turns) {
    const auto [width, height] = source.size();
    return transformed(source, quarter_turns % 2 == 0 ? Size{width, height} : Size{height, width},
                       static_cast<float>(90 * quarter_turns));
}

Image blurred(Image image, int radius) {
    return radius == 0
               ? std::move(image)
               : blurred_across_and_mirrored(blurred_across_and_mirrored(image, radius), radius);
}

Image resized(Image source, Size size) {
    // A sample blends only neighbours, so a large step down goes by halves to leave none out.
    while (source.size() != size) {
        const Size from = source.size();
        Image next({std::max(size.width, from.width / 2), std::max(size.height, from.height / 2)});
        const Vec to = Vec::of(next.size().width, next.size().height);
        const Vec span = Vec::of(from.width, from.height);
        for (int y = 0; y < next.size().height; ++y) {
            for (int x = 0; x < next.size().width; ++x) {
                const Vec centre = Vec::of(x, y) + Vec{0.5F, 0.5F};
                next.at(x, y) =
                    source.sample({std::clamp(centre.x * span.x / to.x, 0.5F, span.x - 0.5F),
                                   std::clamp(centre.y * span.y / to.y, 0.5F, span.y - 0.5F)});
            }
        }
        source = std::move(next);
    }
    return source;
}

Image magnified(const Image& source, int factor) {
    Image result({source.size().width * factor, source.size().height * factor});
    for (int y = 0; y < result.size().height; ++y) {
        for (int x = 0; x < result.size().width; ++x) {
            result.at(x, y) = source.at(x / factor, y / factor);
        }
    }
    return result;
}

Image tinted(Image image, std::optional<Color> color) {
    if (color) {
        const Pixel tint = color->pixel();
        for (Pixel& pixel : image.pixels()) {
            pixel = scaled(tint, alpha_of(pixel));
        }
    }
    return image;
}

}  // namespace snake::gfx
