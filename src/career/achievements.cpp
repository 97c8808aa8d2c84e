#include "career/achievements.hpp"

#include <algorithm>
#include <iterator>

namespace snake::career {

Headway headway(const Career& career, Achievement achievement) {
    return {career.feats[achievement], achievement == Achievement::centurion ? 100 : 1};
}

std::vector<Achievement> earned_achievements(const Career& career) {
    std::vector<Achievement> earned;
    std::ranges::copy_if(all_achievements, std::back_inserter(earned),
                         [&](Achievement each) { return headway(career, each).is_earned(); });
    return earned;
}

std::optional<Setup> round_for(Achievement /*achievement*/) {
    return Setup{};
}

}  // namespace snake::career
