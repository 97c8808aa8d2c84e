#include "career/prizes.hpp"

#include <algorithm>

#include "career/achievements.hpp"

namespace snake::career {
namespace {

/// The better result, with whether it needed assistance.
template <typename Result>
std::optional<std::pair<Result, bool>> rise(const Best<Result>& before, const Best<Result>& after) {
    if (after.result > before.result) {
        return std::pair(after.result, after.needed_assistance());
    }
    if (after.unassisted > before.unassisted) {
        return std::pair(after.unassisted, false);
    }
    return std::nullopt;
}

Best<bool> as_earned(const Headway& way) {
    return {way.is_earned(), way.is_earned() && !way.needed_assistance()};
}

}  // namespace

std::vector<Gain> gains_between(const Career& before, const Career& after) {
    std::vector<Gain> gains;
    for (const auto& [day, daily] : after.dailies) {
        const auto old = before.dailies.find(day);
        if (const auto medal =
                rise(old != before.dailies.end() ? old->second.award : Award{}, daily.award)) {
            gains.push_back({DailyMedal{day, medal->first}, medal->second});
        }
    }
    for (const Square square : all_squares) {
        if (const auto medal = rise(before[square].award, after[square].award)) {
            gains.push_back({SquareMedal{square, medal->first}, medal->second});
        }
    }
    for (const Achievement each : all_achievements) {
        if (const auto feat =
                rise(as_earned(headway(before, each)), as_earned(headway(after, each)))) {
            gains.push_back({each, feat->second});
        }
    }
    const std::vector<Garment> owned = earned_garments(before);
    for (const Garment& garment : earned_garments(after)) {
        if (std::ranges::count(owned, garment) == 0) {
            gains.push_back({garment});
        }
    }
    return gains;
}

}  // namespace snake::career
