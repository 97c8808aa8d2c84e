#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gfx/color.hpp"
#include "gfx/geometry.hpp"

namespace snake::gfx {

class Image {
public:
    Image() = default;

    /// Wholly transparent.
    explicit Image(Size size);

    Size size() const { return size_; }
    std::span<const Pixel> pixels() const { return pixels_; }
    std::span<Pixel> pixels() { return pixels_; }

    Pixel at(int x, int y) const { return pixels_[y * size_.width + x]; }
    Pixel& at(int x, int y) { return pixels_[y * size_.width + x]; }

    std::span<Pixel> run(int x, int y, int length) {
        return pixels().subspan(y * size_.width + x, length);
    }

    /// The colour at any point, blended from four pixels; transparent outside the image.
    /// The centre of pixel (0, 0) is (0.5, 0.5).
    Pixel sample(Vec point) const;

    /// Lays `source` over this image with its top left at `corner`, within `clip`.
    void blend(const Image& source, Point corner, Rect clip, unsigned opacity = opaque);

    bool operator==(const Image&) const = default;

private:
    Size size_;
    std::vector<Pixel> pixels_;
};

/// `source` scaled and then turned clockwise about its centre, in the centre of a new image.
Image transformed(const Image& source, Size size, float degrees, Vec scale = {1, 1});

/// Turned clockwise by right angles.
Image turned(const Image& source, int quarter_turns);

/// Each pixel becomes the mean of those within `radius` across and down.
Image blurred(Image image, int radius);

/// Stretches or shrinks to exactly `size`.
Image resized(Image source, Size size);

/// Makes each pixel a square of `factor` pixels a side.
Image magnified(const Image& source, int factor);

/// Gives an image one colour, if there is one, and keeps its outline.
Image tinted(Image image, std::optional<Color> color);

}  // namespace snake::gfx
