#include "gfx/scatter.hpp"

#include <algorithm>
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
            return (row * Scatter::grains + below(Scatter::grains * 3 / 4)) / layer.rows;
        };
        if (below(100) < layer.percent_taken) {
            points.push_back({within(place % layer.rows), within(place / layer.rows)});
            std::swap(points.back(), points[random() % points.size()]);
        }
    }
    return points;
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
        std::size_t laid = 0;
        for (const auto [x, y] : strewn_points(scatter.layers[index], random)) {
            const Image& image = images.at(laid++ % images.size());
            // What hangs over the right or the bottom comes back in at the other side.
            for (const Point shift : {Point{0, 0}, {side, 0}, {0, side}, {side, side}}) {
                square.blend(image, {x * scatter.grain - shift.x, y * scatter.grain - shift.y},
                             Rect::of(square.size()));
            }
        }
    }
    return square;
}

}  // namespace snake::gfx
