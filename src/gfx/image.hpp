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

    std::span<const Pixel> run(int x, int y, int length) const {
        return pixels().subspan(y * size_.width + x, length);
    }

    /// The colour at any point, blended from four pixels; transparent outside the image.
    /// The centre of pixel (0, 0) is (0.5, 0.5).
    Pixel sample(Vec point) const;

    /// The same, in `subpixels` from the centre of pixel (0, 0).
    Pixel sample_subpixel(Point place) const;

    /// Lays `source` over this image with its top left at `corner`, within `clip`.
    void blend(const Image& source, Point corner, Rect clip, unsigned opacity = opaque);

    /// The same, but in place of what was there.
    void copy(const Image& source, Point corner, Rect clip);

    bool operator==(const Image&) const = default;

private:
    Pixel sample_at_edge(Point first, int across, int down) const;

    template <typename Lay>
    void for_each_row(const Image& source, Point corner, Rect clip, Lay lay);

    Size size_;
    std::vector<Pixel> pixels_;
};

/// `source` turned clockwise about its centre, in the centre of a new image.
Image transformed(const Image& source, Size size, float degrees);

/// With a transparent margin all round.
Image padded(const Image& source, int margin);

/// Repeated from the top left.
Image repeated(const Image& tile, Size size);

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
