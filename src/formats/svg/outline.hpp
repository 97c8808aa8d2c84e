#pragma once

#include <array>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// As much of an SVG as tells how long SDL_image will take over it. That library shows nothing of
// what it has read, and cannot be stopped once it draws.

namespace snake::formats::svg {

using Point = std::complex<double>;

/// A cubic Bézier curve.
using Curve = std::array<Point, 4>;

/// Maps a point to `x * across + y * down + origin`.
struct Transform {
    Point across{1, 0};
    Point down{0, 1};
    Point origin;

    Point turn(Point point) const { return point.real() * across + point.imag() * down; }
    Point operator()(Point point) const { return turn(point) + origin; }

    /// `inner` first, and then this.
    Transform operator*(const Transform& inner) const {
        return {turn(inner.across), turn(inner.down), (*this)(inner.origin)};
    }

    double scale() const { return (std::abs(across) + std::abs(down)) / 2; }
};

enum class Paint : std::uint8_t { none, colour, gradient };

struct Style {
    Transform transform;
    Paint fill = Paint::colour;
    Paint stroke = Paint::none;
    double stroke_width = 1;
    double dash = 0;  ///< The mean length of a dash or gap; 0 for a solid line.
    double font_size = 0;
    bool round_caps = false;
    bool round_joins = false;
    bool visible = true;
};

struct Shape {
    Style style;
    std::vector<Curve> curves;  ///< Before the style's transform.
};

struct Drawing {
    Point view_corner;
    Point view_size;  ///< A side that the file does not give is 0, here and in `size`.
    Point size;
    std::vector<Shape> shapes;

    // In nanoseconds, as `drawing_work` counts.
    double reading_work = 0;
    double style_work = 0;  ///< Of looking up classes and gradients.
};

/// Stops once the work is over `most_work`.
Drawing read_drawing(std::string_view text, double most_work);

/// Takes the next number, with any spaces and commas before it. Leaves all else, and gives NaN.
double take_number(std::string_view& text);

/// Adds the curves of a path's `d`, up to `most` in all. An arc is only roughly right.
void add_path(std::string_view path, std::vector<Curve>& curves, std::size_t most);

Curve straight(Point from, Point to);

/// The value of a `transform`.
Transform read_transform(std::string_view text);

}  // namespace snake::formats::svg
