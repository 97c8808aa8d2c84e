#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace snake::gfx {

/// Never negative, unlike `%`.
constexpr int modulo(int value, int period) {
    return (value % period + period) % period;
}

inline int to_pixel(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }

    static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr Rect moved(int dx, int dy) const { return {x + dx, y + dy, width, height}; }

    constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    constexpr Rect intersection(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }

    /// The smallest rectangle that holds both.
    constexpr Rect hull(const Rect& other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    constexpr bool overlaps(const Rect& other) const { return !intersection(other).empty(); }

    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    bool operator==(const Rect&) const = default;
};

struct Vec {
    float x = 0;
    float y = 0;

    /// The unit vector at an angle, clockwise from rightwards.
    static Vec towards(float degrees) {
        const float radians = degrees * std::numbers::pi_v<float> / 180;
        return {std::cos(radians), std::sin(radians)};
    }

    static constexpr Vec of(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

    constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr float dot(Vec other) const { return x * other.x + y * other.y; }

    /// Turned clockwise by a right angle.
    constexpr Vec normal() const { return {-y, x}; }

    float length() const { return std::sqrt(dot(*this)); }
    Point rounded() const { return {to_pixel(x), to_pixel(y)}; }
};

}  // namespace snake::gfx
