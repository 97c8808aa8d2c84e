#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>

#include "synth/track.hpp"

namespace snake::synth {

using Signal = std::span<const AudioFrame>;

inline float peak(Signal signal) {
    float most = 0;
    for (const AudioFrame frame : signal) {
        most = std::max({most, std::abs(frame.left), std::abs(frame.right)});
    }
    return most;
}

inline double rms_decibels(Signal signal) {
    double sum = 0;
    for (const AudioFrame frame : signal) {
        sum += (frame.left * frame.left + frame.right * frame.right) / 2;
    }
    return 10 * std::log10(sum / static_cast<double>(signal.size()));
}

/// The amplitude at one frequency, in the left ear.
inline double amplitude_at(double frequency, Signal signal) {
    std::complex<double> sum;
    double angle = 0;
    for (const AudioFrame frame : signal) {
        sum += std::polar(1.0, angle) * static_cast<double>(frame.left);
        angle += 2 * std::numbers::pi * frequency / sample_rate;
    }
    return 2 * std::abs(sum) / static_cast<double>(signal.size());
}

inline double offset(Signal signal) {
    return amplitude_at(0, signal) / 2;
}

/// The largest second difference, which is tiny for tones and as large as the jump at a click.
inline float sharpest_corner(Signal signal) {
    float most = 0;
    for (std::size_t at = 2; at < signal.size(); ++at) {
        for (const auto ear : {&AudioFrame::left, &AudioFrame::right}) {
            most = std::max(
                most, std::abs(signal[at].*ear - 2 * signal[at - 1].*ear + signal[at - 2].*ear));
        }
    }
    return most;
}

inline float largest_difference(Signal one, Signal other) {
    float most = 0;
    for (std::size_t at = 0; at < one.size(); ++at) {
        most = std::max({most, std::abs(one[at].left - other[at].left),
                         std::abs(one[at].right - other[at].right)});
    }
    return most;
}

}  // namespace snake::synth
