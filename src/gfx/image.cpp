#include "gfx/image.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "gfx/runs.hpp"

namespace snake::gfx {
namespace {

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
    return sample_subpixel(
        {static_cast<int>(place.x) - subpixels, static_cast<int>(place.y) - subpixels});
}

Pixel Image::sample_subpixel(Point place) const {
    const int x = place.x >> subpixel_bits;
    const int y = place.y >> subpixel_bits;
    const int across = place.x & (subpixels - 1);
    const int down = place.y & (subpixels - 1);
    if (x < 0 || y < 0 || x + 1 >= size_.width || y + 1 >= size_.height) {
        return sample_at_edge({x, y}, across, down);
    }
    const Pixel* const first = &pixels_[y * size_.width + x];
    return bilinear(first, first + size_.width, across, down);
}

Pixel Image::sample_at_edge(Point first, int across, int down) const {
    if (!Rect{-1, -1, size_.width + 1, size_.height + 1}.contains(first)) {
        return 0;
    }
    const auto pixel = [&](int dx, int dy) {
        const Point where{first.x + dx, first.y + dy};
        return Rect::of(size_).contains(where) ? at(where.x, where.y) : 0;
    };
    const std::array square{pixel(0, 0), pixel(1, 0), pixel(0, 1), pixel(1, 1)};
    return bilinear(square.data(), &square[2], across, down);
}

template <typename Lay>
void Image::for_each_row(const Image& source, Point corner, Rect clip, Lay lay) {
    const Rect area = Rect::of(source.size())
                          .moved(corner.x, corner.y)
                          .intersection(clip)
                          .intersection(Rect::of(size_));
    for (int y = area.y; area.width > 0 && y < area.bottom(); ++y) {
        lay(run(area.x, y, area.width), source.run(area.x - corner.x, y - corner.y, area.width));
    }
}

void Image::blend(const Image& source, Point corner, Rect clip, unsigned opacity) {
    for_each_row(source, corner, clip,
                 [opacity](auto row, auto top) { blend_run(row, top, opacity); });
}

void Image::copy(const Image& source, Point corner, Rect clip) {
    for_each_row(source, corner, clip,
                 [](auto row, auto top) { std::copy(top.begin(), top.end(), row.begin()); });
}

Image transformed(const Image& source, Size size, float degrees) {
    Image result(size);
    const Vec across = Vec::towards(degrees);
    const Vec down = across.normal();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec offset = Vec::of(x, y) + Vec{0.5F, 0.5F} - centre_of(size);
            result.at(x, y) =
                source.sample(centre_of(source.size()) + Vec{offset.dot(across), offset.dot(down)});
        }
    }
    return result;
}

Image padded(const Image& source, int margin) {
    Image result(Rect::of(source.size()).grown(margin).size());
    result.copy(source, {margin, margin}, Rect::of(result.size()));
    return result;
}

Image repeated(const Image& tile, Size size) {
    Image result(size);
    for (int y = 0; y < size.height; y += tile.size().height) {
        for (int x = 0; x < size.width; x += tile.size().width) {
            result.copy(tile, {x, y}, Rect::of(size));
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
