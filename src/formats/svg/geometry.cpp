#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "formats/svg/outline.hpp"
#include "formats/text.hpp"

namespace snake::formats::svg {
namespace {

void skip_separators(std::string_view& text) {
    take_front(text, text.find_first_not_of(" ,\t\r\n"));
}

/// Takes a sign, if there is one.
double take_sign(std::string_view& text) {
    return (text.starts_with('-') || text.starts_with('+')) && take_front(text, 1) == "-" ? -1 : 1;
}

double value_of_digits(std::string_view digits) {
    double value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    return value;
}

/// Bulges as far as a circle's arc would.
Curve rough_arc(Point from, Point to, double radius, bool large, bool clockwise) {
    const double half = std::abs(to - from) / 2;
    if (half == 0 || radius == 0) {
        return straight(from, to);
    }
    radius = std::max(radius, half);
    const double bulge = radius + (large ? 1 : -1) * std::sqrt(radius * radius - half * half);
    const Point along = (to - from) / (2 * half);
    const Point out = along * Point(0, clockwise ? -1 : 1) * (bulge * 4 / 3);
    const Point wide = along * (1.7 * (bulge - half));
    return large ? Curve{from, from + out - wide, to + out + wide, to}
                 : Curve{from, from + out, to + out, to};
}

/// Follows a path's commands.
class Pen {
public:
    explicit Pen(std::vector<Curve>& curves) : curves_(curves) {}

    /// Takes one set of the command's numbers off `text`.
    void obey(char command, std::string_view& text) {
        const bool relative = command >= 'a';
        const Point base = relative ? at_ : Point();
        const auto point = [&] {
            const double x = take_number(text);
            return base + Point(x, take_number(text));
        };
        const Point mirrored = 2.0 * at_ - control_;
        switch (relative ? command - 'a' + 'A' : command) {
            case 'M': start_ = control_ = at_ = point(); break;
            case 'L': draw(straight(at_, point())); break;
            case 'H': draw(straight(at_, {base.real() + take_number(text), at_.imag()})); break;
            case 'V': draw(straight(at_, {at_.real(), base.imag() + take_number(text)})); break;
            case 'C': draw_smooth({at_, point(), point(), point()}); break;
            case 'S': draw_smooth({at_, mirrored, point(), point()}); break;
            case 'Q': {
                const Point control = point();
                draw_quadratic(control, point());
                break;
            }
            case 'T': draw_quadratic(mirrored, point()); break;
            case 'A': {
                const double across = take_number(text);
                const double radius = std::sqrt(std::abs(across * take_number(text)));
                take_number(text);
                const bool large = take_flag(text);
                const bool clockwise = take_flag(text);
                draw(rough_arc(at_, point(), radius, large, clockwise));
                break;
            }
            default: take_number(text);
        }
    }

    void close() { draw(straight(at_, start_)); }

private:
    static bool take_flag(std::string_view& text) {
        skip_separators(text);
        return take_front(text, 1) != "0";
    }

    /// One whose numbers ran out is not drawn.
    void draw(const Curve& curve) {
        if (!std::isnan(curve[3].real() + curve[3].imag())) {
            curves_.push_back(curve);
            control_ = at_ = curve[3];
        }
    }

    void draw_smooth(const Curve& curve) {
        draw(curve);
        control_ = curve[2];
    }

    void draw_quadratic(Point control, Point to) {
        draw({at_, (at_ + 2.0 * control) / 3.0, (to + 2.0 * control) / 3.0, to});
        control_ = control;
    }

    std::vector<Curve>& curves_;
    Point start_;
    Point at_;
    Point control_;
};

Transform one_transform(std::string_view name, std::string_view numbers) {
    std::array<double, 6> value{};
    std::size_t count = 0;
    for (double& each : value) {
        if (const double number = take_number(numbers); !std::isnan(number)) {
            each = number;
            ++count;
        }
    }
    const double angle = value[0] * std::numbers::pi / 180;
    if (name.ends_with("matrix") && count == value.size()) {
        return {{value[0], value[1]}, {value[2], value[3]}, {value[4], value[5]}};
    }
    if (name.ends_with("translate")) {
        return {.origin = {value[0], value[1]}};
    }
    if (name.ends_with("scale")) {
        return {{value[0], 0}, {0, value[count == 1 ? 0 : 1]}, {}};
    }
    if (name.ends_with("rotate")) {
        const Point turn(std::cos(angle), std::sin(angle));
        const Point centre(value[1], value[2]);
        return {turn, turn * Point(0, 1), centre - centre * turn};
    }
    if (name.ends_with("skewX")) {
        return {.down = {std::tan(angle), 1}};
    }
    return name.ends_with("skewY") ? Transform{.across = {1, std::tan(angle)}} : Transform{};
}

}  // namespace

double take_number(std::string_view& text) {
    constexpr std::size_t most_decimals = 20;
    skip_separators(text);
    std::string_view rest = text;
    const double sign = take_sign(rest);
    const std::string_view whole = take_digits(rest);
    take_front(rest, rest.starts_with('.') ? 1 : 0);
    const std::string_view decimals = take_digits(rest).substr(0, most_decimals);
    if (whole.empty() && decimals.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    double value = value_of_digits(whole) +
                   value_of_digits(decimals) / std::pow(10, static_cast<double>(decimals.size()));
    if ((rest.starts_with('e') || rest.starts_with('E')) && !rest.starts_with("em") &&
        !rest.starts_with("ex")) {
        take_front(rest, 1);
        const double direction = take_sign(rest);
        value *= std::pow(10, direction * value_of_digits(take_digits(rest)));
    }
    text = rest;
    return sign * value;
}

Curve straight(Point from, Point to) {
    return {from, (2.0 * from + to) / 3.0, (from + 2.0 * to) / 3.0, to};
}

void add_path(std::string_view path, std::vector<Curve>& curves, std::size_t most) {
    Pen pen(curves);
    char command = '\0';
    while (!path.empty() && curves.size() < most) {
        if (std::string_view ahead = path; !std::isnan(take_number(ahead))) {
            pen.obey(command, path);
            // More points after a move are lines.
            command = command == 'M' || command == 'm' ? static_cast<char>(command - 1) : command;
        } else if (!ahead.empty()) {
            command = ahead.front();
            path = ahead.substr(1);
            if (command == 'Z' || command == 'z') {
                pen.close();
            }
        } else {
            return;
        }
    }
}

Transform read_transform(std::string_view text) {
    Transform whole;
    while (!text.empty()) {
        const std::string_view name = trimmed(take_front(text, text.find('(')));
        take_front(text, 1);
        whole = whole * one_transform(name, take_front(text, text.find(')')));
    }
    return whole;
}

}  // namespace snake::formats::svg
