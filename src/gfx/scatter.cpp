#include "gfx/scatter.hpp"

#include <algorithm>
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

}  // namespace

Image rasterise(const Scatter& scatter, PictureSource& pictures) {
    // The first frame waits for these pictures, so they are drawn on every core.
    std::vector<std::vector<std::shared_future<Image>>> layer_images;
    for (const Scatter::Layer& layer : scatter.layers) {
        const Size size{layer.side * scatter.grain, layer.side * scatter.grain};
        auto& images = layer_images.emplace_back();
        for (const std::string_view name : layer.pictures) {
            images.emplace_back(std::async(std::launch::async, [&pictures, name, size] {
                return pictures.render(name, size);
            }));
        }
    }
    const int side = Scatter::grains * scatter.grain;
    Image square({side, side});
    std::ranges::fill(square.pixels(), scatter.color.pixel());
    std::minstd_rand random;
    for (std::size_t index = 0; index < scatter.layers.size(); ++index) {
        const auto& images = layer_images[index];
        std::size_t laid = 0;
        for (const auto [x, y] : strewn_points(scatter.layers[index], random)) {
            const Image& image = images.at(laid++ % images.size()).get();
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
