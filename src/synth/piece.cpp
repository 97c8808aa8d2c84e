#include "synth/piece.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace snake::synth {
namespace {

double fall_per_frame(double decay) {
    return std::exp(-1 / (decay * sample_rate));
}

/// A dying sine by recurrence, which is many times cheaper than `sin` and `exp` for each frame.
class Resonator {
public:
    Resonator(const Partial& partial, double frequency, Frames age) {
        const double angle = 2 * std::numbers::pi * frequency * partial.ratio / sample_rate;
        const double fall = fall_per_frame(partial.decay);
        const auto at = [&](Frames frame) {
            const auto time = static_cast<double>(frame);
            return partial.level * std::pow(fall, time) * std::sin(angle * time);
        };
        last_weight_ = 2 * fall * std::cos(angle);
        earlier_weight_ = fall * fall;
        last_ = at(age - 1);
        earlier_ = at(age - 2);
    }

    double next() {
        const double value = last_weight_ * last_ - earlier_weight_ * earlier_;
        earlier_ = last_;
        last_ = value;
        return value;
    }

private:
    double last_weight_;
    double earlier_weight_;
    double last_;
    double earlier_;
};

/// From -1 to 1, and the same for the same index.
double random_at(Frames index) {
    auto bits = static_cast<std::uint32_t>(index) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return static_cast<std::int32_t>(bits) / 0x1p31;
}

double smooth_step(double part) {
    return part * part * (3 - 2 * part);
}

/// The difference of neighbouring values has no rumble and no offset.
double noise_at(Frames frame, int grain) {
    const Frames index = frame / grain;
    const double middle = random_at(index + 1);
    const double part = smooth_step(static_cast<double>(frame % grain) / grain);
    return std::lerp(middle - random_at(index), random_at(index + 2) - middle, part) / 2;
}

/// Adds the note to `out`, at whose first frame it is `age` frames old.
void add(const Note& note, Frames age, std::span<Frame> out) {
    const Frames length = note.length();
    const Frames from = std::max<Frames>(age, 0);
    const Frames to = std::min<Frames>(age + std::ssize(out), length);
    if (from >= to) {
        return;
    }
    const auto& [attack, release, partials, noise] = note.timbre;
    const auto start = [&](const Partial& partial) {
        return Resonator(partial, note.frequency, from);
    };
    std::array resonators{start(partials[0]), start(partials[1]), start(partials[2]),
                          start(partials[3])};
    const double noise_fall = fall_per_frame(noise.decay);
    double noise_level = noise.level * std::pow(noise_fall, static_cast<double>(from));
    const double rise = 1 / (attack * sample_rate);
    const double sink = 1 / (release * sample_rate);
    const double left = note.level * std::sqrt((1 - note.pan) / 2);
    const double right = note.level * std::sqrt((1 + note.pan) / 2);

    for (Frames frame = from; frame < to; ++frame) {
        double value = 0;
        for (Resonator& resonator : resonators) {
            value += resonator.next();
        }
        if (noise.level > 0) {
            value += noise_level * noise_at(note.start + frame, noise.grain);
            noise_level *= noise_fall;
        }
        const double edge =
            std::min(static_cast<double>(frame) * rise, static_cast<double>(length - frame) * sink);
        if (edge < 1) {
            value *= smooth_step(edge);
        }
        out[frame - age].left += static_cast<float>(value * left);
        out[frame - age].right += static_cast<float>(value * right);
    }
}

}  // namespace

void render(const Piece& piece, Frames first, std::span<Frame> out) {
    std::ranges::fill(out, Frame{});
    const Frames position = first % piece.length;
    const Frames end = position + std::ssize(out);
    for (Frames lap = -piece.length; lap < end; lap += piece.length) {
        for (const Note& note : piece.notes) {
            add(note, position - lap - note.start, out);
        }
    }
}

std::vector<Frame> render(const Piece& piece) {
    std::vector<Frame> frames(piece.length);
    render(piece, 0, frames);
    return frames;
}

}  // namespace snake::synth
