#pragma once

#include <span>

#include "synth/track.hpp"

namespace snake::synth {

inline constexpr double fade_seconds = 0.3;

/// For a volume of 0 to 100, on a curve that makes equal steps sound more alike.
float gain_of(int volume);

/// A gain that starts at 0 and ramps to its target, since a jump would click.
class Fader {
public:
    void apply(float target, std::span<AudioFrame> frames);
    bool is_silent() const { return gain_ == 0; }

private:
    float gain_ = 0;
    float target_ = 0;
    float slope_ = 0;
};

/// Turns down a mix that would clip, and leaves any other as it is.
class Limiter {
public:
    static constexpr float ceiling = 0.95F;

    void apply(std::span<AudioFrame> frames);

private:
    float recent_peak_ = ceiling;
};

}  // namespace snake::synth
