#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "match/time.hpp"

namespace snake::ui {

/// 0 before `start`, 1 after `end`, and a straight line between.
constexpr float ramp(float value, float start, float end) {
    return std::clamp((value - start) / (end - start), 0.F, 1.F);
}

constexpr float ramp(Duration age, Duration start, Duration end) {
    return std::clamp(share_of(age - start, end - start), 0.F, 1.F);
}

constexpr float ease_out(float share) {
    return 1 - (1 - share) * (1 - share);
}

/// From 0 up to 1 and back.
inline float there_and_back(float share) {
    return std::sin(share * std::numbers::pi_v<float>);
}

/// From 0 to a little over 1, and back to 1.
inline float swell(float share) {
    return share + 0.45F * there_and_back(share);
}

/// In steps of five, so that few sizes of a sprite are ever rasterised.
inline int coarse_percent(float share) {
    return static_cast<int>(std::lround(share * 20)) * 5;
}

}  // namespace snake::ui
