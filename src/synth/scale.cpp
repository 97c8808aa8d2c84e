#include "synth/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace snake::synth {
namespace {

constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr int steps_per_octave = major_scale.size();

int semitones_at(int step) {
    return step / steps_per_octave * 12 + major_scale.at(step % steps_per_octave);
}

double ratio_between(int lower_step, int upper_step) {
    return std::exp2((semitones_at(upper_step) - semitones_at(lower_step)) / 12.0);
}

/// A black key counts as the white one below it.
int step_above_c(double frequency) {
    const long semitone = std::lround(12 * std::log2(frequency / frequency_of("C0"))) % 12;
    return static_cast<int>(std::ranges::upper_bound(major_scale, semitone) - major_scale.begin()) -
           1;
}

}  // namespace

Track raised(Track track, int steps) {
    for (Note& note : track.notes) {
        const int step = step_above_c(note.frequency);
        const double ratio = ratio_between(step, step + steps);
        note.frequency *= ratio;
        note.level /= std::sqrt(ratio);  // The ear finds a higher note louder.
    }
    return track;
}

std::vector<AudioFrame> raised(std::span<const AudioFrame> recording, int steps) {
    const double speed = ratio_between(0, steps);
    std::vector<AudioFrame> frames(
        static_cast<std::size_t>(std::ceil(static_cast<double>(recording.size()) / speed)));
    const auto frame_at = [&](std::size_t index) {
        return recording[std::min(index, recording.size() - 1)];
    };
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const double place = static_cast<double>(index) * speed;
        const AudioFrame before = frame_at(static_cast<std::size_t>(place));
        const AudioFrame after = frame_at(static_cast<std::size_t>(place) + 1);
        const auto part = static_cast<float>(place - std::floor(place));
        frames[index] = {std::lerp(before.left, after.left, part),
                         std::lerp(before.right, after.right, part)};
    }
    return frames;
}

}  // namespace snake::synth
