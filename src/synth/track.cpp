#include "synth/track.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

namespace snake::synth {
namespace {

double fall_per_frame(double decay) {
    return std::exp(-1 / (decay * sample_rate));
}

/// A decaying sine by recurrence, which is many times cheaper than `sin` and `exp` for each frame.
class Resonator {
public:
    Resonator(const Partial& partial, double frequency, FrameCount age) {
        const double angle = 2 * std::numbers::pi * frequency * partial.ratio / sample_rate;
        const double fall = fall_per_frame(partial.decay);
        const auto at = [&](FrameCount frame) {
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
double random_at(FrameCount index) {
    auto bits = static_cast<std::uint32_t>(index) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return static_cast<std::int32_t>(bits) / 0x1p31;
}

double smooth_step(double part) {
    return part * part * (3 - 2 * part);
}

/// The difference of neighbouring values has no rumble and no DC offset.
double noise_at(FrameCount frame, int grain) {
    const FrameCount index = frame / grain;
    const double middle = random_at(index + 1);
    const double part = smooth_step(static_cast<double>(frame % grain) / grain);
    return std::lerp(middle - random_at(index), random_at(index + 2) - middle, part) / 2;
}

/// Adds the note to `out`, at whose first frame it is `age` frames old.
void add(const Note& note, FrameCount age, std::span<AudioFrame> out) {
    const FrameCount length = note.length();
    const FrameCount from = std::max<FrameCount>(age, 0);
    const FrameCount to = std::min<FrameCount>(age + std::ssize(out), length);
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

    for (FrameCount frame = from; frame < to; ++frame) {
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

void render(const Track& track, FrameCount first, std::span<AudioFrame> out) {
    std::ranges::fill(out, AudioFrame{});
    const FrameCount position = first % track.length;
    const FrameCount end = position + std::ssize(out);
    for (FrameCount lap = -track.length; lap < end; lap += track.length) {
        for (const Note& note : track.notes) {
            add(note, position - lap - note.start, out);
        }
    }
}

std::vector<AudioFrame> render(const Track& track) {
    std::vector<AudioFrame> frames(track.length);
    render(track, 0, frames);
    return frames;
}

double frequency_of(std::string_view name) {
    constexpr std::string_view semitones = "C D EF G A B";
    const bool sharp = name.size() == 3 && name[1] == '#';
    const bool flat = name.size() == 3 && name[1] == 'b';
    if ((name.size() != 2 && !sharp && !flat) || name.front() < 'A' || name.front() > 'G' ||
        name.back() < '0' || name.back() > '8') {
        throw std::invalid_argument(fmt::format("'{}' is no note", name));
    }
    const int semitone =
        static_cast<int>(semitones.find(name.front())) + (sharp ? 1 : 0) - (flat ? 1 : 0);
    const int above_a4 = 12 * (name.back() - '4') + semitone - 9;
    return 440 * std::exp2(above_a4 / 12.0);
}

Phrase read_phrase(std::string_view text, const Instrument& instrument, FrameCount start,
                   FrameCount step) {
    Phrase phrase;
    std::size_t first_held = 0;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word; ++phrase.steps) {
        if (word != "_") {
            first_held = phrase.notes.size();
        }
        if (word != "_" && word != ".") {
            std::istringstream names(word);
            for (std::string name; std::getline(names, name, '+');) {
                phrase.notes.push_back({.timbre = instrument.timbre,
                                        .start = start + phrase.steps * step,
                                        .frequency = frequency_of(name),
                                        .level = instrument.level,
                                        .pan = instrument.pan});
            }
        }
        for (Note& note : std::span(phrase.notes).subspan(first_held)) {
            note.held += step;
        }
    }
    return phrase;
}

}  // namespace snake::synth
