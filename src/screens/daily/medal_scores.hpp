#pragma once

#include <optional>
#include <string>

#include "career/daily_limits.hpp"
#include "screens/background_task.hpp"

namespace snake::screens {

/// A day's medal scores, which are worked out in the background. Destroying them ends that work.
class MedalScores {
public:
    MedalScores(Host& host, levels::Day day)
        : day_(day),
          task_(
              host, [day](const Progress& progress) { return career::daily_limits(day, progress); },
              Duration{0}) {}

    levels::Day day() const { return day_; }

    /// Nothing until they have come.
    const std::optional<career::MedalLimits>& limits() {
        if (!limits_) {
            limits_ = task_.take();
        }
        return limits_;
    }

    /// A dash until they have come.
    std::string written(career::Medal metal) {
        const auto& known = limits();
        return known ? std::to_string(known->of(metal)) : "–";
    }

private:
    levels::Day day_;
    BackgroundTask<career::MedalLimits> task_;
    std::optional<career::MedalLimits> limits_;
};

}  // namespace snake::screens
