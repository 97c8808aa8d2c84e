#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <span>

#include "levels/challenges.hpp"
#include "storage/records.hpp"

namespace snake::screens {

inline constexpr int most_campaign_stars = 3 * levels::campaign_length;

/// How far the player has come in the campaign and the dailies.
struct ChallengeProgress {
    struct Level {
        std::optional<std::int64_t> best_steps;
        int stars = 0;
    };

    static ChallengeProgress of(std::span<const storage::ChallengeResult> results);

    int stars() const;

    std::array<Level, levels::campaign_length> campaign;  ///< Level 1 is the first.
    std::set<levels::Day> days_played;
};

}  // namespace snake::screens
