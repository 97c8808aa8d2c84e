#include "formats/svg/outline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <optional>
#include <string>
#include <utility>

#include "formats/text.hpp"

// The file is taken apart as loosely as SDL_image does it, and not as XML, to see the same shapes.

namespace snake::formats::svg {
namespace {

constexpr double work_of_a_byte = 4;
constexpr double work_of_a_value_byte = 30;
constexpr double work_of_a_tag = 300;
constexpr double work_of_a_curve = 400;
constexpr double work_of_a_comparison = 5;
constexpr double endless = std::numeric_limits<double>::infinity();

/// To bound the memory that they take here.
constexpr std::size_t most_curves = 2'000'000;

constexpr std::string_view xml_spaces = " \t\r\n";

using Attributes = std::vector<std::pair<std::string_view, std::string_view>>;

std::string_view without_xml_spaces(std::string_view text) {
    take_front(text, text.find_first_not_of(xml_spaces));
    return text.substr(0, text.find_last_not_of(xml_spaces) + 1);
}

/// Takes what stands before the first of `ends`, and drops that end.
std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view front =
        take_front(text, ends.size() == 1 ? text.find(ends) : text.find_first_of(ends));
    take_front(text, 1);
    return front;
}

Attributes attributes_in(std::string_view tag) {
    constexpr std::size_t most_read = 128;
    Attributes attributes;
    for (std::size_t quote = 0; attributes.size() < most_read &&
                                (quote = tag.find_first_of("\"'")) != std::string_view::npos;) {
        std::string_view name = without_xml_spaces(take_front(tag, quote));
        const std::string_view closing = take_front(tag, 1);
        attributes.emplace_back(take_until(name, "= \t\r\n"), take_until(tag, closing));
    }
    return attributes;
}

std::string_view attribute(const Attributes& attributes, std::string_view name) {
    const auto found = std::ranges::find(attributes, name, &Attributes::value_type::first);
    return found == attributes.end() ? std::string_view() : found->second;
}

Paint paint_of(std::string_view value) {
    if (value == "none") {
        return Paint::none;
    }
    return value.starts_with("url(") ? Paint::gradient : Paint::colour;
}

void add_ellipse(Point centre, Point radii, std::vector<Curve>& curves) {
    constexpr double handle = 0.5523;
    const Transform place{{radii.real(), 0}, {0, radii.imag()}, centre};
    for (const Point way : {Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)}) {
        curves.push_back({place(way), place(way * Point(1, handle)), place(way * Point(handle, 1)),
                          place(way * Point(0, 1))});
    }
}

class DrawingReader {
public:
    explicit DrawingReader(double most_work) : most_work_(most_work) {}

    Drawing read(std::string_view text) && {
        drawing_.reading_work = work_of_a_byte * static_cast<double>(text.size());
        while (!text.empty() && work_left() >= 0) {
            if (const std::string_view content = take_until(text, "<"); in_style_sheet_) {
                read_style_sheet(content);
            }
            read_tag(without_xml_spaces(take_until(text, ">")));
        }
        return std::move(drawing_);
    }

private:
    double work_left() const { return most_work_ - drawing_.reading_work - drawing_.style_work; }

    void read_tag(std::string_view tag) {
        drawing_.reading_work += work_of_a_tag;
        const bool closes = tag.starts_with('/');
        take_front(tag, closes ? 1 : 0);
        const std::string_view name = take_until(tag, xml_spaces);
        if (!closes && !name.starts_with('!') && !name.starts_with('?')) {
            open(name, attributes_in(tag));
        }
        if (closes || tag.ends_with('/')) {
            in_definitions_ = in_definitions_ && name != "defs";
            in_style_sheet_ = in_style_sheet_ && name != "style";
            if (name == "g" && styles_.size() > 1) {
                styles_.pop_back();
            }
        }
    }

    void open(std::string_view name, const Attributes& attributes) {
        if (name == "style") {
            in_style_sheet_ = true;
        } else if (name == "linearGradient" || name == "radialGradient" || name == "stop") {
            count_gradient_part(name, attributes);
        } else if (in_definitions_ || name == "defs") {
            in_definitions_ = true;
        } else if (name == "svg") {
            read_size(attributes);
            styles_.back() = styled(attributes);
        } else if (name == "g") {
            drawing_.reading_work += 10 * work_of_a_tag;
            styles_.push_back(styled(attributes));
        } else {
            read_shape(name, attributes);
        }
    }

    void count_gradient_part(std::string_view name, const Attributes& attributes) {
        styled(attributes);
        gradients_ += name == "stop" ? 0 : 1;
        stops_ = name == "stop" ? stops_ + 1 : 0;
        most_stops_ = std::max(most_stops_, stops_);
        drawing_.style_work += stops_;
    }

    void read_size(const Attributes& attributes) {
        const Style& style = styles_.back();
        drawing_.size = {length(attribute(attributes, "width"), style, 0),
                         length(attribute(attributes, "height"), style, 0)};
        std::string_view box = attribute(attributes, "viewBox");
        const std::array sides{take_number(box), take_number(box), take_number(box),
                               take_number(box)};
        if (!std::isnan(sides[3])) {
            drawing_.view_corner = {sides[0], sides[1]};
            drawing_.view_size = {sides[2], sides[3]};
        }
    }

    /// Takes a number with its unit; 0 if there is none. `whole` is what 100% stands for.
    static double take_length(std::string_view& text, const Style& style, double whole) {
        const double number = take_number(text);
        const std::string_view unit = take_front(text, text.find_first_of(" ,\t\r\n"));
        const std::array<std::pair<std::string_view, double>, 8> units{{{"pt", 96.0 / 72},
                                                                        {"pc", 16},
                                                                        {"mm", 96 / 25.4},
                                                                        {"cm", 96 / 2.54},
                                                                        {"in", 96},
                                                                        {"em", style.font_size},
                                                                        {"ex", style.font_size / 2},
                                                                        {"%", whole / 100}}};
        const auto known = std::ranges::find_if(
            units, [unit](const auto& each) { return unit.starts_with(each.first); });
        return std::isnan(number) ? 0 : number * (known == units.end() ? 1 : known->second);
    }

    static double length(std::string_view text, const Style& style, double whole) {
        return take_length(text, style, whole);
    }

    double view_side() const { return std::abs(drawing_.view_size) / std::numbers::sqrt2; }

    double mean_dash(std::string_view text, const Style& style) const {
        constexpr int most_read = 8;
        double sum = 0;
        int count = 0;
        for (; count < most_read && !text.empty(); ++count) {
            sum += std::abs(take_length(text, style, view_side()));
        }
        return sum > 1e-6 ? sum / count : 0;
    }

    Style styled(const Attributes& attributes) {
        Style style = styles_.back();
        for (const auto& [name, value] : attributes) {
            apply(name, value, style, 0);
        }
        return style;
    }

    void apply(std::string_view name, std::string_view value, Style& style, int depth) {
        drawing_.reading_work += work_of_a_value_byte * static_cast<double>(value.size() + 4);
        if (name == "style") {
            apply_all(value, style, depth + 1);
        } else if (name == "class") {
            apply_class(value, style, depth + 1);
        } else if (name == "transform") {
            style.transform = style.transform * read_transform(value);
        } else if (name == "fill") {
            style.fill = paint_of(value);
        } else if (name == "stroke") {
            style.stroke = paint_of(value);
        } else if (name == "stroke-width") {
            style.stroke_width = length(value, style, view_side());
        } else if (name == "stroke-dasharray") {
            style.dash = mean_dash(value, style);
        } else if (name == "stroke-linecap") {
            style.round_caps = value == "round";
        } else if (name == "stroke-linejoin") {
            style.round_joins = value == "round";
        } else if (name == "font-size") {
            style.font_size = length(value, style, view_side());
        } else if (name == "display" && value == "none") {
            style.visible = false;
        }
    }

    void apply_all(std::string_view declarations, Style& style, int depth) {
        constexpr int deepest = 8;  // Beyond it, a class that names itself.
        drawing_.style_work += depth > deepest ? endless : 0;
        while (!declarations.empty() && work_left() >= 0) {
            std::string_view value = take_until(declarations, ";");
            const std::string_view name = without_xml_spaces(take_until(value, ":"));
            apply(name, without_xml_spaces(value), style, depth);
        }
    }

    void apply_class(std::string_view name, Style& style, int depth) {
        drawing_.style_work += work_of_a_comparison * static_cast<double>(classes_.size());
        const auto [first, last] = classes_.equal_range(name);
        for (auto rule = first; rule != last; ++rule) {
            // SDL_image crashes on a rule that has no end.
            drawing_.style_work += rule->second ? 0 : endless;
            apply_all(rule->second.value_or(""), style, depth);
        }
    }

    void read_style_sheet(std::string_view sheet) {
        while (!sheet.empty() && work_left() >= 0) {
            std::string_view selectors = take_until(sheet, "{");
            const bool ends = sheet.find('}') != std::string_view::npos;
            const std::string_view rule = take_until(sheet, "}");
            while (!selectors.empty() && work_left() >= 0) {
                if (const auto name = take_until(selectors, ", \t\r\n"); name.starts_with('.')) {
                    // The earliest is applied last.
                    classes_.emplace_hint(classes_.lower_bound(name.substr(1)), name.substr(1),
                                          ends ? std::optional(rule) : std::nullopt);
                    drawing_.style_work +=
                        work_of_a_comparison * static_cast<double>(rule.size() + 300);
                }
            }
        }
    }

    std::vector<Curve> curves_of(std::string_view name, const Attributes& attributes) const {
        const auto point = [&](std::string_view x, std::string_view y) {
            const Point whole = drawing_.view_size;
            return Point(length(attribute(attributes, x), styles_.back(), whole.real()),
                         length(attribute(attributes, y), styles_.back(), whole.imag()));
        };
        const std::size_t most = most_curves - curves_;
        std::vector<Curve> curves;
        if (name == "path") {
            add_path(attribute(attributes, "d"), curves, most);
        } else if (name == "polygon" || name == "polyline") {
            const std::string path = "M" + std::string(attribute(attributes, "points"));
            add_path(name == "polygon" ? path + 'Z' : path, curves, most);
        } else if (name == "line") {
            curves = {straight(point("x1", "y1"), point("x2", "y2"))};
        } else if (name == "circle" || name == "ellipse") {
            add_ellipse(point("cx", "cy"), name == "circle" ? point("r", "r") : point("rx", "ry"),
                        curves);
        } else if (name == "rect") {
            const Point corner = point("x", "y");
            const Point size = point("width", "height");
            const Point down(0, size.imag());
            curves = {straight(corner, corner + size.real()),
                      straight(corner + size.real(), corner + size),
                      straight(corner + size, corner + down), straight(corner + down, corner)};
        }
        return curves;
    }

    void read_shape(std::string_view name, const Attributes& attributes) {
        constexpr std::array<std::string_view, 7> names{"path",   "polygon", "polyline", "line",
                                                        "circle", "ellipse", "rect"};
        if (std::ranges::count(names, name) == 0) {
            return;
        }
        Shape shape{styled(attributes), {}};
        shape.curves = curves_of(name, attributes);
        drawing_.reading_work += work_of_a_curve * static_cast<double>(shape.curves.size());
        curves_ += shape.curves.size();
        drawing_.reading_work += curves_ >= most_curves ? endless : 0;
        if (shape.style.fill == Paint::gradient || shape.style.stroke == Paint::gradient) {
            drawing_.style_work += work_of_a_comparison * 2 * (gradients_ + most_stops_);
        }
        if (!shape.curves.empty()) {
            drawing_.shapes.push_back(std::move(shape));
        }
    }

    double most_work_;
    Drawing drawing_;
    std::vector<Style> styles_{Style{}};  ///< Of the open groups.
    std::multimap<std::string_view, std::optional<std::string_view>> classes_;
    std::size_t curves_ = 0;
    double gradients_ = 0;
    double stops_ = 0;  ///< Of the latest gradient.
    double most_stops_ = 0;
    bool in_definitions_ = false;
    bool in_style_sheet_ = false;
};

}  // namespace

Drawing read_drawing(std::string_view text, double most_work) {
    return DrawingReader(most_work).read(text);
}

}  // namespace snake::formats::svg
