#include "platform/art/dots.hpp"

#include <algorithm>

namespace snake::platform {

gfx::Image spread_squarely(gfx::Image image, int reach) {
    for (const gfx::Point axis : {gfx::Point{1, 0}, gfx::Point{0, 1}}) {
        const gfx::Image source = image;
        for (int step = -reach; step <= reach; ++step) {
            image.blend(source, {axis.x * step, axis.y * step}, gfx::Rect::of(image.size()));
        }
    }
    return image;
}

gfx::Image thickened(const gfx::Image& letter) {
    const auto [width, height] = letter.size();
    gfx::Image result({width + 1, height});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const gfx::Pixel ink = letter.at(x, y); ink != 0) {
                result.at(x, y) = ink;
                if (x + 2 >= width || letter.at(x + 2, y) == 0) {
                    result.at(x + 1, y) = ink;
                }
            }
        }
    }
    return result;
}

gfx::Image reduced_to_dots(const gfx::Image& image, int side) {
    // Under a half, or a thin line that lies between two rows would be in neither.
    constexpr unsigned least_percent = 45;
    gfx::Image dots({image.size().width / side, image.size().height / side});
    for (int y = 0; y < dots.size().height; ++y) {
        for (int x = 0; x < dots.size().width; ++x) {
            gfx::Pixel strongest = image.at(x * side + side / 2, y * side + side / 2);
            unsigned ink = 0;
            for (int index = 0; index < side * side; ++index) {
                const gfx::Pixel pixel = image.at(x * side + index % side, y * side + index / side);
                strongest = std::max(strongest, pixel, [](gfx::Pixel one, gfx::Pixel other) {
                    return gfx::alpha_of(one) < gfx::alpha_of(other);
                });
                ink += gfx::alpha_of(pixel);
            }
            const unsigned full = gfx::alpha_of(strongest) * static_cast<unsigned>(side * side);
            dots.at(x, y) = 100 * ink >= least_percent * full ? strongest : 0;
        }
    }
    return dots;
}

}  // namespace snake::platform
