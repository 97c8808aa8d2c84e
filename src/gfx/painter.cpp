#include "gfx/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gfx/runs.hpp"

namespace snake::gfx {
namespace {

/// Steps along a row in whole numbers, so that a pixel is the same wherever a dirty area starts.
class RowWalk {
public:
    RowWalk(Mapping mapping, int y) {
        const Vec first = mapping.to_image({0.5F, static_cast<float>(y) + 0.5F}) - Vec{0.5F, 0.5F};
        mapping.origin = {};
        const Vec step = mapping.to_image({1, 0});
        first_ = {fixed(first.x) + one_subpixel / 2, fixed(first.y) + one_subpixel / 2};
        step_ = {fixed(step.x), fixed(step.y)};
    }

    /// In the image, as `Image::sample_subpixel` takes it.
    Point place_at(int x) const {
        static constexpr std::int64_t far_outside = 1 << 30;
        const auto along = [this, x](std::size_t axis) {
            const std::int64_t place = (first_[axis] + step_[axis] * x) >> finer_bits;
            return static_cast<int>(std::clamp(place, -far_outside, far_outside));
        };
        return {along(0), along(1)};
    }

private:
    static constexpr int finer_bits = 16;
    static constexpr std::int64_t one_subpixel = 1 << finer_bits;

    static std::int64_t fixed(float pixels) {
        return std::llround(static_cast<double>(pixels) * subpixels * one_subpixel);
    }

    std::array<std::int64_t, 2> first_{};
    std::array<std::int64_t, 2> step_{};
};

class ImageBrush final : public Brush {
public:
    explicit ImageBrush(Image& frame) : frame_(frame) {}

    void fill(Rect area, Pixel color) override {
        for (int y = area.y; y < area.bottom(); ++y) {
            fill_run(frame_.run(area.x, y, area.width), color);
        }
    }

    void stamp(Rect area, const Raster& raster, Point corner, unsigned opacity) override {
        if (raster.mean_alpha == opaque && opacity == opaque) {
            frame_.copy(raster.image, corner, area);
        } else {
            frame_.blend(raster.image, corner, area, opacity);
        }
    }

    void stamp_mapped(Rect area, const Raster& raster, Mapping mapping, unsigned opacity) override {
        row_.resize(area.width);
        for (int y = area.y; y < area.bottom(); ++y) {
            const RowWalk walk(mapping, y);
            for (int x = 0; x < area.width; ++x) {
                row_[x] = raster.image.sample_subpixel(walk.place_at(area.x + x));
            }
            blend_run(frame_.run(area.x, y, area.width), row_, opacity);
        }
    }

    void stamp_enlarged(Rect area, const Raster& raster, Point corner, int step,
                        unsigned opacity) override {
        const Rect part = area.moved(-corner.x, -corner.y);
        row_.resize(area.width);
        widen(raster.image, part.y / step, step, part, lower_);
        for (int y = part.y; y < part.bottom(); ++y) {
            if (y == part.y || y % step == 0) {
                std::swap(upper_, lower_);
                widen(raster.image, y / step + 1, step, part, lower_);
            }
            mix_run(row_, upper_, lower_, y % step * subpixels / step);
            blend_run(frame_.run(area.x, corner.y + y, area.width), row_, opacity);
        }
    }

private:
    /// Stretches one row of an image `step` times, and keeps the columns of `part`.
    static void widen(const Image& image, int y, int step, Rect part, std::vector<Pixel>& row) {
        row.resize(part.width);
        for (int left = part.x / step * step; left < part.right(); left += step) {
            const Pixel* const pair = image.run(left / step, y, 2).data();
            for (int x = std::max(left, part.x); x < std::min(left + step, part.right()); ++x) {
                row[x - part.x] = pair[0] == pair[1]
                                      ? pair[0]
                                      : bilinear(pair, pair, (x - left) * subpixels / step, 0);
            }
        }
    }

    Image& frame_;
    std::vector<Pixel> row_;
    std::vector<Pixel> upper_;  ///< With `lower_`, the widened rows that `row_` lies between.
    std::vector<Pixel> lower_;
};

/// Cuts a large area round the foremost item that hides much of it, such as the board, so that
/// what is behind that is painted only beside it.
std::vector<Rect> cut_round_cover(const Scene& scene, Rect area) {
    constexpr int least_worth_cutting = 64 * 1024;
    const int least = std::max(area.width * area.height / 4, least_worth_cutting);
    std::vector parts{area};
    for (auto item = scene.items.rbegin();
         area.width * area.height > least && item != scene.items.rend(); ++item) {
        const Rect core = opaque_part(*item).intersection(area);
        if (!core.empty() && core.width * core.height >= least) {
            parts = {core,
                     {area.x, area.y, area.width, core.y - area.y},
                     {area.x, core.y, core.x - area.x, core.height},
                     {core.right(), core.y, area.right() - core.right(), core.height},
                     {area.x, core.bottom(), area.width, area.bottom() - core.bottom()}};
            break;
        }
    }
    std::erase_if(parts, [](Rect part) { return part.empty(); });
    return parts;
}

}  // namespace

std::vector<Rect> Painter::paint(const Scene& scene) {
    compositor_.begin_frame(scene.size);
    if (frame_.size() != scene.size) {
        free_frame();  // First, so that two frames are never held at once.
        frame_ = Image(scene.size);
        tracker_ = {};
    }
    if (std::exchange(edition_, compositor_.edition()) != compositor_.edition()) {
        tracker_ = {};
    }
    std::vector<Rect> dirty = tracker_.update(scene);
    ImageBrush brush(frame_);
    for (const Rect& rect : dirty) {
        for (const Rect part : cut_round_cover(scene, rect)) {
            // In bands that stay in the processor's cache while layer after layer is laid on them.
            constexpr int band_pixels = 128 * 1024;
            const int height = std::max(band_pixels / part.width, 1);
            for (int top = part.y; top < part.bottom(); top += height) {
                compositor_.draw(scene, Rect{part.x, top, part.width, height}.intersection(part),
                                 brush);
            }
        }
    }
    return dirty;
}

}  // namespace snake::gfx
