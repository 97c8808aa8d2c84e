#include "gfx/tube.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "gfx/runs.hpp"

namespace snake::gfx {
namespace {

/// The tip's width as a share of the tube's.
constexpr float tip_share = 0.3F;

constexpr float far_away = 1e6F;

/// As `std::clamp`, with no branch.
float between(float value, float least, float most) {
    return std::min(std::max(least, value), most);
}

/// As `std::atan2` but in right angles, to within 0.0001 of one. Unlike it, this can be vectorised.
inline float right_angles_to(float y, float x) {
    const float least = std::min(std::abs(x), std::abs(y));
    const float slope = least / std::max(std::abs(x) + std::abs(y) - least, 1e-6F);
    const float square = slope * slope;
    const float within_eighth =
        slope * (0.636119F + square * (-0.204466F + square * (0.093115F - square * 0.024820F)));
    const float within_quarter = std::abs(y) > std::abs(x) ? 1 - within_eighth : within_eighth;
    return std::copysign(x < 0 ? 2 - within_quarter : within_quarter, y);
}

// `facing` is how far a surface is turned towards the light, from -1 to 1.

Pixel light_color(float facing) {
    constexpr Pixel shine = Color{0xffffe8}.pixel();
    constexpr Pixel shade = Color{0x001420}.pixel();
    return facing > 0 ? shine : shade;
}

unsigned light_alpha(float facing, int gloss) {
    const float off_shine = (facing - 0.45F) * (1 / 0.33F);
    return to_alpha(static_cast<float>(gloss) / 100 *
                    (facing > 0 ? 0.42F * (1 - off_shine * off_shine) : 0.45F * facing * facing));
}

/// Shades a few pixels of a row at a time, in stages that have no branches: a snake's bends are
/// rasterised afresh in most frames.
class Shader {
public:
    static constexpr int run_length = 16;

    Shader(const Tube& tube, const Image& texture) : tube_(tube), texture_(texture) {
        to_blunt_end_.fill(far_away);
    }

    /// `first` is the centre of the run's first pixel in the image. If g++ inlines this, it no
    /// longer vectorises the stages.
    [[gnu::noinline]] void shade(std::span<Pixel> run, Vec first) {
        place(first);
        if (tube_.bend != 0) {
            straighten();
        }
        if (is_blunt(tube_)) {
            find_blunt_ends();
        }
        survey();
        bool shows = false;
        for (std::size_t index = 0; index < run.size(); ++index) {
            if (coverage_[index] > 0) {
                shows = true;
                run[index] = texture_.sample_subpixel({texture_x_[index], texture_y_[index]});
            }
        }
        if (shows && tube_.gloss > 0) {
            light(run);
        }
        scale_run(run, coverage_);
    }

private:
    void place(Vec first) {
        const Vec start = Vec::of(tube_.start.x, tube_.start.y) * (1.F / Tube::subpixels);
        for (int index = 0; index < run_length; ++index) {
            const Vec offset = first + Vec::of(index, 0) - start;
            along_[index] = offset.dot(axis_);
            beside_[index] = offset.dot(axis_.normal());
            facing_[index] = to_light_.y;
        }
    }

    /// Moves each point of a bend to where it would be if the tube were straight.
    void straighten() {
        const auto side = static_cast<float>(tube_.bend);
        const float radius = static_cast<float>(tube_.period) / 2;
        for (int index = 0; index < run_length; ++index) {
            const Vec to_centre{-along_[index], side * radius - beside_[index]};
            const float distance = to_centre.length();
            along_[index] = right_angles_to(-to_centre.x, side * to_centre.y) * 2 * radius;
            beside_[index] = side * (radius - distance);
            facing_[index] = side * to_centre.dot(to_light_) / std::max(distance, 0.5F);
        }
    }

    /// A blunt end is a round one, squashed.
    void find_blunt_ends() {
        constexpr float squash = 1.35F;
        const float start = tube_.blunt_start ? 0 : -far_away;
        const float end = tube_.blunt_end ? static_cast<float>(tube_.to) : far_away;
        for (int index = 0; index < run_length; ++index) {
            to_blunt_end_[index] = squash * std::min(along_[index] - start, end - along_[index]);
        }
    }

    void survey() {
        const Vec size = Vec::of(tube_.period, tube_.width);
        for (int index = 0; index < run_length; ++index) {
            const float along = along_[index];
            const float beside = beside_[index];
            const float to_tip = static_cast<float>(tube_.tip) - along;
            const float radius = radius_at(tube_, to_tip) * swelling_at(tube_, along);
            // At either end, the centre line gives way to the centre of a round cap.
            const float past_an_end =
                std::max(radius - std::min(to_tip, to_blunt_end_[index]), -along);
            const float into_cap = std::max(past_an_end, 0.F);
            const float from_centre = Vec{into_cap, beside}.length();
            const float room = std::min(along - static_cast<float>(tube_.from),
                                        static_cast<float>(tube_.to) - along);
            const float inside =
                (radius - from_centre) * (1 / static_cast<float>(2 * tube_.blur + 1));
            coverage_[index] = to_alpha(room < 0 ? 0 : inside + 0.5F);

            const float repeats = (along + static_cast<float>(tube_.phase)) * (1 / size.x);
            const float fraction = repeats - static_cast<float>(static_cast<int>(repeats));
            const float to_radii = 1 / radius;
            texture_x_[index] = subpixel_in(size.x, fraction > 0 ? 1 - fraction : -fraction);
            texture_y_[index] =
                subpixel_in(size.y, (1 - std::copysign(from_centre, beside) * to_radii) / 2);
            facing_[index] = between(facing_[index], -1, 1) * beside * to_radii;
        }
    }

    /// A share of the way over a side of the texture, kept to the centres of its pixels.
    static int subpixel_in(float side, float share) {
        return (static_cast<int>(between(share * side - 0.5F, 0, side - 1) * 2 * subpixels) + 1) /
               2;
    }

    void light(std::span<Pixel> run) const {
        std::array<Pixel, run_length> lights{};
        std::array<unsigned, run_length> alphas{};
        for (int index = 0; index < run_length; ++index) {
            lights[index] = light_color(facing_[index]);
            alphas[index] = light_alpha(facing_[index], tube_.gloss);
        }
        scale_run(lights, alphas);
        std::ranges::transform(run, alphas.begin(), alpha_of);
        scale_run(lights, alphas);
        blend_run(run, lights, opaque);
    }

    Tube tube_;
    const Image& texture_;
    Vec axis_ = Vec::towards(static_cast<float>(tube_.degrees));
    Vec to_light_{to_light.dot(axis_), to_light.dot(axis_.normal())};
    std::array<float, run_length> along_{};
    std::array<float, run_length> beside_{};  ///< From the centre line, below 0 on its left.
    /// How far the tube's right side, and after `survey` its surface, is turned to the light.
    std::array<float, run_length> facing_{};
    std::array<float, run_length> to_blunt_end_{};
    std::array<unsigned, run_length> coverage_{};
    std::array<int, run_length> texture_x_{};  ///< In subpixels, as is `texture_y_`.
    std::array<int, run_length> texture_y_{};
};

}  // namespace

float radius_at(const Tube& tube, float to_tip) {
    const float narrowing = 1 - between(to_tip * (1 / static_cast<float>(tube.taper)), 0, 1);
    return static_cast<float>(tube.width) / 2 * (1 - (1 - tip_share) * narrowing * narrowing);
}

float swelling_at(const Tube& tube, float along) {
    const float away =
        std::abs(along - static_cast<float>(tube.lump)) * (1 / static_cast<float>(tube.period));
    const float nearness = std::max(1 - away, 0.F);
    return 1 +
           nearness * nearness * (3 - 2 * nearness) * (static_cast<float>(tube.lump_percent) / 100);
}

Image light_ramp(int gloss) {
    Image ramp({light_ramp_length, 1});
    for (int x = 0; x < light_ramp_length; ++x) {
        const float facing = 2 * static_cast<float>(x) / (light_ramp_length - 1) - 1;
        ramp.at(x, 0) = scaled(light_color(facing), light_alpha(facing, gloss));
    }
    return ramp;
}

Image rasterise(const Tube& tube, const Image& texture, Size size) {
    Image image(size);
    Shader shader(tube, texture);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += Shader::run_length) {
            shader.shade(image.run(x, y, std::min(Shader::run_length, size.width - x)),
                         Vec::of(x, y) + Vec{0.5F, 0.5F});
        }
    }
    return image;
}

}  // namespace snake::gfx
