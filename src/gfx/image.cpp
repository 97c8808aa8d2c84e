#include "gfx/image.hpp"

#include <utility>

namespace snake::gfx {
namespace {

Pixel mix(Pixel from, Pixel to, unsigned share) {
    return from == to ? from : scaled(from, opaque - share) + scaled(to, share);
}

Vec centre_of(Size size) {
    return Vec::of(size.width, size.height) * 0.5F;
}

}  // namespace

Image::Image(Size size)
    : size_(size), pixels_(static_cast<std::size_t>(size.width) * size.height) {}

Pixel Image::sample(Vec point) const {
    const float left = std::floor(point.x - 0.5F);
    const float top = std::floor(point.y - 0.5F);
    const auto pixel = [this, left, top](int dx, int dy) {
        const Point where{static_cast<int>(left) + dx, static_cast<int>(top) + dy};
        return Rect::of(size_).contains(where) ? at(where.x, where.y) : Pixel{0};
    };
    const unsigned rightwards = to_alpha(point.x - 0.5F - left);
    return mix(mix(pixel(0, 0), pixel(1, 0), rightwards), mix(pixel(0, 1), pixel(1, 1), rightwards),
               to_alpha(point.y - 0.5F - top));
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

Image transformed(const Image& source, Size size, float degrees, float scale) {
    Image result(size);
    const Vec axis = Vec::towards(degrees) * (1 / scale);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Vec offset = Vec::of(x, y) + Vec{0.5F, 0.5F} - centre_of(size);
            const Vec turned{offset.dot(axis), offset.dot(axis.normal())};
            result.at(x, y) = source.sample(centre_of(source.size()) + turned);
        }
    }
    return result;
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

void tint(Image& image, Color color) {
    for (Pixel& pixel : image.pixels()) {
        pixel = scaled(color.pixel(), alpha_of(pixel));
    }
}

}  // namespace snake::gfx
