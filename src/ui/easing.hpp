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

}  // namespace snake::ui
