#include "formats/svg/work.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

#include "formats/svg/outline.hpp"

// SDL_image cuts each fill and each stroke into straight edges, and then goes down all the rows of
// the picture, five times each, with a sorted list of the edges that cross the row.

namespace snake::formats::svg {
namespace {

constexpr double work_of_a_row = 20;
constexpr double work_of_clearing_a_pixel = 0.02;
constexpr double work_of_a_plain_pixel = 9;
constexpr double work_of_a_gradient_pixel = 15;
constexpr double work_of_a_picture_pixel = 15;
constexpr double work_of_an_edge = 200;
constexpr double work_of_an_edge_in_a_row = 50;
constexpr double work_of_a_pair_of_edges = 5;
constexpr double work_of_an_empty_curve = 12000;  // It is halved ten times over, in vain.

constexpr double band_rows = 32;
constexpr double most_pieces = 32;

enum Cause : std::uint8_t { shapes, outlines, dashes, area, styles };
constexpr std::array<std::string_view, 5> cause_words{
    "too many shapes", "too many or too tangled lines", "too many dashes",
    "too many large shapes on top of each other", "too many or broken styles and gradients"};
using Tally = std::array<double, cause_words.size()>;

double total_of(const Tally& tally) {
    const double total = std::accumulate(tally.begin(), tally.end(), 0.0);
    return std::isnan(total) ? std::numeric_limits<double>::infinity() : total;
}

/// Also for NaN, which gives `least`.
double kept_between(double value, double least, double most) {
    return value > least ? std::min(value, most) : least;
}

struct Span {
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    void include(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    double size() const { return std::max(most - least, 0.0); }
};

struct Sheet {
    Transform to_pixels;
    Point size;
};

/// A file that gives no size is as large as what it holds.
Sheet sheet_for(const Drawing& drawing, int side) {
    Span across;
    Span down;
    for (const Shape& shape : drawing.shapes) {
        for (const Curve& curve : shape.curves) {
            for (const Point point : curve) {
                across.include(shape.style.transform(point).real());
                down.include(shape.style.transform(point).imag());
            }
        }
    }
    // The start and length of the view, and the picture's length.
    const auto axis = [](double start, double view, double size, const Span& content) {
        if (view <= 0 && size <= 0) {
            return std::tuple(content.least, content.size(), content.size());
        }
        return std::tuple(start, view > 0 ? view : size, size > 0 ? size : view);
    };
    const auto [left, view_width, width] =
        axis(drawing.view_corner.real(), drawing.view_size.real(), drawing.size.real(), across);
    const auto [top, view_height, height] =
        axis(drawing.view_corner.imag(), drawing.view_size.imag(), drawing.size.imag(), down);
    if (width <= 0 || height <= 0 || !std::isfinite(width + height)) {
        return {};
    }
    const Point size = Point(width, height) / std::max(width, height) * (1.0 * side);
    const Transform scaling{{size.real() / view_width, 0}, {0, size.imag() / view_height}, {}};
    return {scaling * Transform{.origin = {-left, -top}}, size};
}

Point point_on(const Curve& curve, double part) {
    const double rest = 1 - part;
    return rest * rest * (rest * curve[0] + 3 * part * curve[1]) +
           part * part * (3 * rest * curve[2] + part * curve[3]);
}

/// One fill or stroke of a shape, in pixels.
class Coat {
public:
    /// A fill has a `width` of 0.
    Coat(const Sheet& sheet, const Style& style, double width, Tally& tally)
        : size_(sheet.size),
          style_(style),
          to_pixels_(sheet.to_pixels * style.transform),
          width_(width * to_pixels_.scale()),
          dash_(width > 0 ? style.dash * to_pixels_.scale() : 0),
          half_circle_edges_(2 + 2 * std::sqrt(width_)),
          bands_(static_cast<std::size_t>(size_.imag() / band_rows) + 1),
          tally_(tally) {}

    void add(Curve curve) {
        std::ranges::transform(curve, curve.begin(), to_pixels_);
        if (curve[0] == curve[3]) {
            tally_[outlines] += work_of_an_empty_curve;
        }
        const Curve line = straight(curve[0], curve[3]);
        const double bend = std::abs(curve[1] - line[1]) + std::abs(curve[2] - line[2]);
        const double edges = kept_between(1.5 * std::sqrt(bend), 1, 1024);
        const double rows = std::abs(curve[3].imag() - curve[0].imag());
        const auto pieces =
            static_cast<int>(kept_between(std::max(edges / 2, rows / band_rows), 1, most_pieces));
        for (int piece = 0; piece < pieces; ++piece) {
            add_piece(point_on(curve, 1.0 * piece / pieces),
                      point_on(curve, (piece + 1.0) / pieces), std::max(edges / pieces, 0.5));
        }
    }

    void finish(Paint paint) {
        tally_[shapes] += size_.imag() * (work_of_a_row + size_.real() * work_of_clearing_a_pixel);
        for (const Span& band : bands_) {
            tally_[area] +=
                band.size() * std::min(band_rows, rows_.size()) *
                (paint == Paint::gradient ? work_of_a_gradient_pixel : work_of_a_plain_pixel);
        }
        // Each new edge is walked down the list of those that are there.
        std::ranges::sort(changes_, {},
                          [](const Change& each) { return std::pair(each.row, each.crossing); });
        double crossing = 0;
        for (const Change& change : changes_) {
            crossing += change.crossing;
            tally_[cause()] += work_of_a_pair_of_edges * change.new_edges * std::max(crossing, 0.0);
        }
    }

private:
    struct Change {
        double row = 0;
        double crossing = 0;  ///< How many more edges cross each row from here on.
        double new_edges = 0;
    };

    Cause cause() const { return dash_ > 0 ? dashes : outlines; }

    double dashes_between(Point from, Point to) const {
        // A dash that is too short to change a float never gets to the line's end.
        const double reach = std::abs(from) + std::abs(to) + std::abs(to_pixels_.origin);
        return dash_ < reach * 1e-7 ? std::numeric_limits<double>::infinity()
                                    : std::abs(to - from) / (2 * dash_);
    }

    void add_piece(Point from, Point to, double edges) {
        const double height = std::abs(to.imag() - from.imag());
        double edge_rows = height;
        if (width_ > 0) {
            const double turn = std::abs(std::arg((to - from) * std::conj(heading_)));
            const double caps = dash_ > 0 ? 2 * dashes_between(from, to) : 0;
            heading_ = to - from;
            edge_rows = 2 * height + width_ * (turn + caps);
            edges = 3 * edges + caps * (style_.round_caps ? half_circle_edges_ : 2) +
                    (style_.round_joins ? 2 * half_circle_edges_ * turn / std::numbers::pi : 0);
        }
        tally_[cause()] += work_of_an_edge * (edges + (changes_.empty() ? half_circle_edges_ : 0));

        const auto [high, low] = std::minmax({from.imag(), to.imag()});
        const double top = kept_between(high - width_ / 2, 0, size_.imag());
        const double bottom = kept_between(low + width_ / 2, 0, size_.imag());
        const double crossing = edge_rows / (height + width_);
        if (bottom <= top || !std::isfinite(crossing)) {
            return;
        }
        tally_[cause()] += work_of_an_edge_in_a_row * crossing * (bottom - top);
        changes_.push_back({top, crossing, std::min(edges, 5 * crossing * (bottom - top))});
        changes_.push_back({bottom, -crossing, 0});

        rows_.include(top);
        rows_.include(bottom);
        const auto [left, right] = std::minmax({from.real(), to.real()});
        for (auto band = static_cast<std::size_t>(top / band_rows);
             band <= static_cast<std::size_t>(bottom / band_rows); ++band) {
            bands_[band].include(kept_between(left - width_ / 2, 0, size_.real()));
            bands_[band].include(kept_between(right + width_ / 2, 0, size_.real()));
        }
    }

    Point size_;
    const Style& style_;
    Transform to_pixels_;
    double width_;
    double dash_;
    double half_circle_edges_;
    Point heading_;
    Span rows_;
    std::vector<Span> bands_;  ///< How far the paint reaches across each band of rows.
    std::vector<Change> changes_;
    Tally& tally_;
};

}  // namespace

Work drawing_work(std::string_view text, int side, double most) {
    const Drawing drawing = read_drawing(text, most);
    const Sheet sheet = sheet_for(drawing, side);
    Tally tally{};
    tally[drawing.shapes.size() > 1000 ? shapes : outlines] = drawing.reading_work;
    tally[styles] = drawing.style_work;
    tally[area] = work_of_a_picture_pixel * sheet.size.real() * sheet.size.imag();

    const auto paint_coat = [&](const Shape& shape, Paint paint, double width) {
        if (paint == Paint::none || !shape.style.visible || total_of(tally) > most) {
            return;
        }
        Coat coat(sheet, shape.style, width, tally);
        for (std::size_t at = 0; at < shape.curves.size() && total_of(tally) <= most; ++at) {
            coat.add(shape.curves[at]);
        }
        if (width == 0 && shape.curves.back()[3] != shape.curves.front()[0]) {
            coat.add(straight(shape.curves.back()[3], shape.curves.front()[0]));
        }
        if (total_of(tally) <= most) {
            coat.finish(paint);
        }
    };
    for (const Shape& shape : drawing.shapes) {
        const Style& style = shape.style;
        paint_coat(shape, style.fill, 0);
        paint_coat(shape, style.stroke_width > 0 ? style.stroke : Paint::none, style.stroke_width);
    }
    return {total_of(tally), cause_words[std::ranges::max_element(tally) - tally.begin()]};
}

}  // namespace snake::formats::svg
