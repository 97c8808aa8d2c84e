#include "gfx/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace snake::gfx {
namespace {

constexpr std::size_t rgb_channels = 3;

/// From blue to red: how much the eye makes of a difference in each.
constexpr std::array<int, rgb_channels> channel_weights{2, 4, 3};

int channel_of(Pixel pixel, std::size_t channel) {
    return static_cast<int>(pixel >> (8 * channel) & 0xffU);
}

struct CountedColor {
    Pixel pixel = 0;
    double weight = 0;
};

/// Some colours that one of the palette will stand for.
struct ColorBox {
    explicit ColorBox(std::span<CountedColor> members) : colors(members) {
        std::array<double, rgb_channels> sums{};
        std::array<double, rgb_channels> squares{};
        for (const CountedColor& color : colors) {
            weight += color.weight;
            for (std::size_t channel = 0; channel < rgb_channels; ++channel) {
                const double value = channel_of(color.pixel, channel);
                sums[channel] += color.weight * value;
                squares[channel] += color.weight * value * value;
            }
        }
        for (std::size_t channel = 0; channel < rgb_channels; ++channel) {
            means[channel] = sums[channel] / weight;
            const double spread =
                (squares[channel] - sums[channel] * means[channel]) * channel_weights[channel];
            if (spread > error && colors.size() > 1) {
                error = spread;
                widest = channel;
            }
        }
    }

    Pixel stand_in() const {
        const CountedColor commonest = std::ranges::max(colors, {}, &CountedColor::weight);
        if (4 * commonest.weight > weight) {
            return commonest.pixel;
        }
        Pixel mean = Color{}.pixel();
        for (std::size_t channel = 0; channel < rgb_channels; ++channel) {
            mean |= static_cast<Pixel>(std::lround(means[channel])) << (8 * channel);
        }
        return mean;
    }

    std::span<CountedColor> colors;
    double weight = 0;
    std::array<double, rgb_channels> means{};
    double error = 0;  ///< Along the `widest` channel.
    std::size_t widest = 0;
};

}  // namespace

int color_distance(Pixel one, Pixel other) {
    int sum = 0;
    for (std::size_t channel = 0; channel < rgb_channels; ++channel) {
        const int gap = channel_of(one, channel) - channel_of(other, channel);
        sum += channel_weights[channel] * gap * gap;
    }
    return sum;
}

void ColorCensus::add(const Image& image) {
    for (std::span<const Pixel> rest = image.pixels(); !rest.empty();) {
        const Pixel pixel = rest.front();
        const auto run = std::ranges::find_if(rest, [pixel](Pixel next) { return next != pixel; }) -
                         rest.begin();
        counts_[pixel] += run;
        rest = rest.subspan(run);
    }
}

std::vector<Pixel> ColorCensus::palette(std::size_t most) const {
    std::vector<CountedColor> colors;
    colors.reserve(counts_.size());
    for (const auto& [pixel, count] : counts_) {
        // By the root, so that the scenery does not take the colours from a small snake.
        colors.push_back({pixel, std::sqrt(static_cast<double>(count))});
    }
    std::ranges::sort(colors, {}, &CountedColor::pixel);

    std::vector<ColorBox> boxes{ColorBox(colors)};
    while (boxes.size() < most) {
        ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
        const std::span<CountedColor> all = worst.colors;
        const auto upper = std::ranges::stable_partition(all, [&worst](const CountedColor& color) {
            return channel_of(color.pixel, worst.widest) < worst.means[worst.widest];
        });
        if (upper.empty() || upper.size() == all.size()) {
            break;
        }
        worst = ColorBox(all.first(all.size() - upper.size()));
        boxes.emplace_back(all.last(upper.size()));
    }
    std::vector<Pixel> chosen(boxes.size());
    std::ranges::transform(boxes, chosen.begin(), &ColorBox::stand_in);
    return chosen;
}

std::uint8_t PaletteMatcher::index_of(Pixel pixel) {
    Match& match = remembered_[pixel * 2'654'435'761U >> (32 - remembered_bits)];
    if (match.pixel != pixel) {
        const auto distance_to = [pixel](Pixel other) { return color_distance(pixel, other); };
        const auto nearest = std::ranges::min_element(palette_, {}, distance_to);
        match = {pixel, static_cast<std::uint8_t>(nearest - palette_.begin())};
    }
    return match.index;
}

}  // namespace snake::gfx
