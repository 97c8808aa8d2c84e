#include "gfx/scatter.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <future>
#include <random>
#include <utility>
#include <vector>

namespace snake::gfx {
namespace {

/// One point at random in each place that is taken, in grains. They come in no order, so that
/// overlaps do not all lie one way.
std::vector<Point> strewn_points(const Scatter::Layer& layer, std::minstd_rand& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    std::vector<Point> points;
    for (int place = 0; place < layer.rows * layer.rows; ++place) {
        const auto within = [&](int row) {
            const int reach = std::max(Scatter::grains * layer.percent_astray / 100, 1);
            return (row * Scatter::grains + below(reach)) / layer.rows;
        };
        if (below(100) < layer.percent_taken) {
            points.push_back({within(place % layer.rows), within(place / layer.rows)});
            std::swap(points.back(), points[random() % points.size()]);
        }
    }
    return points;
}

struct Laid {
    Point corner;  ///< In grains.
    std::size_t picture = 0;
};

/// From the back. What hangs over the right or the bottom comes back in at the other side.
std::vector<Laid> lay_out(const Scatter::Layer& layer, std::minstd_rand& random) {
    constexpr int side = Scatter::grains;
    constexpr std::array<Point, 4> shifts{{{0, 0}, {side, 0}, {0, side}, {side, side}}};
    const std::vector<Point> points = strewn_points(layer, random);
    std::vector<Laid> laid;
    laid.reserve(points.size() * shifts.size());
    for (const auto [x, y] : points) {
        const std::size_t picture = laid.size() / shifts.size() % layer.pictures.size();
        for (const Point shift : shifts) {
            laid.push_back({{x - shift.x, y - shift.y}, picture});
        }
    }
    if (layer.upright) {
        std::ranges::stable_sort(laid, {}, [](const Laid& one) { return one.corner.y; });
    }
    return laid;
}

std::vector<Image> images_of(const Scatter::Layer& layer, int grain, PictureSource& pictures) {
    const Size size{layer.side * grain, layer.side * grain};
    std::vector<Image> images(layer.pictures.size());
    std::ranges::transform(layer.pictures, images.begin(),
                           [&](std::string_view name) { return pictures.render(name, size); });
    return images;
}

}  // namespace

Image rasterise(const Scatter& scatter, PictureSource& pictures) {
    // The first frame waits for these, so each layer's are drawn on a thread of their own.
    std::vector<std::future<std::vector<Image>>> layer_images(scatter.layers.size());
    std::ranges::transform(scatter.layers, layer_images.begin(), [&](const Scatter::Layer& layer) {
        return std::async(std::launch::async, images_of, std::cref(layer), scatter.grain,
                          std::ref(pictures));
    });
    const int side = Scatter::grains * scatter.grain;
    Image square({side, side});
    std::ranges::fill(square.pixels(), scatter.color.pixel());
    std::minstd_rand random;
    for (std::size_t index = 0; index < scatter.layers.size(); ++index) {
        const std::vector<Image> images = layer_images[index].get();
        for (const auto [corner, picture] : lay_out(scatter.layers[index], random)) {
            square.blend(images[picture], {corner.x * scatter.grain, corner.y * scatter.grain},
                         Rect::of(square.size()));
        }
    }
    return square;
}

}  // namespace snake::gfx
