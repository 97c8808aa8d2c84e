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
        if (raster.is_opaque && opacity == opaque) {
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
        const Image& image = raster.image;
        const Rect part = area.moved(-corner.x, -corner.y);
        shares_.resize(step);
        for (int offset = 0; offset < step; ++offset) {
            shares_[offset] = (offset * subpixels + step / 2) / step;
        }
        row_.resize(area.width);
        for (int y = part.y; y < part.bottom(); ++y) {
            const auto upper = image.run(0, y / step, image.size().width);
            const auto lower = image.run(0, y / step + 1, image.size().width);
            const int down = shares_[y % step];
            for (int column = part.x / step; column * step < part.right(); ++column) {
                const int left = column * step;
                const Pixel first = upper[column];
                const bool is_even = upper[column + 1] == first && lower[column] == first &&
                                     lower[column + 1] == first;
                for (int x = std::max(left, part.x); x < std::min(left + step, part.right()); ++x) {
                    row_[x - part.x] =
                        is_even ? first
                                : bilinear(&upper[column], &lower[column], shares_[x - left], down);
                }
            }
            blend_run(frame_.run(area.x, corner.y + y, area.width), row_, opacity);
        }
    }

private:
    Image& frame_;
    std::vector<Pixel> row_;
    std::vector<int> shares_;  ///< Of a step, in subpixels.
};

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
        // In bands that stay in the processor's cache while layer after layer is laid on them.
        constexpr int band_pixels = 128 * 1024;
        const int height = std::max(band_pixels / std::max(rect.width, 1), 1);
        for (int top = rect.y; top < rect.bottom(); top += height) {
            compositor_.draw(scene, Rect{rect.x, top, rect.width, height}.intersection(rect),
                             brush);
        }
    }
    return dirty;
}

}  // namespace snake::gfx
