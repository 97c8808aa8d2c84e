#include "synth/volume.hpp"

#include <algorithm>
#include <cmath>

namespace snake::synth {

float gain_of(int volume) {
    return std::pow(static_cast<float>(std::clamp(volume, 0, 100)) / 100, 1.5F);
}

void Fader::apply(float target, std::span<AudioFrame> frames) {
    if (target != target_) {
        target_ = target;
        slope_ = std::abs(target - gain_) / static_cast<float>(frames_in(fade_seconds));
    }
    for (AudioFrame& frame : frames) {
        gain_ = std::clamp(target_, gain_ - slope_, gain_ + slope_);
        frame = {frame.left * gain_, frame.right * gain_};
    }
}

void Limiter::apply(std::span<AudioFrame> frames) {
    constexpr float recovery = 1 - 1.0F / frames_in(0.3);
    for (AudioFrame& frame : frames) {
        recent_peak_ = std::max(
            {ceiling, recent_peak_ * recovery, std::abs(frame.left), std::abs(frame.right)});
        const float gain = ceiling / recent_peak_;
        frame = {frame.left * gain, frame.right * gain};
    }
}

}  // namespace snake::synth
