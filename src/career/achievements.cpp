#include "career/achievements.hpp"

#include <algorithm>
#include <iterator>

#include "career/feat_table.hpp"

namespace snake::career {

Terms terms_of(Achievement achievement) {
    return feat_of(achievement).terms;
}

int goal_of(Achievement achievement) {
    return feat_of(achievement).goal;
}

Headway headway(const Career& career, Achievement achievement) {
    const Feat& feat = feat_of(achievement);
    return {feat.of_career != nullptr ? feat.of_career(career) : career.feats[achievement],
            feat.goal};
}

std::vector<Achievement> earned_achievements(const Career& career) {
    std::vector<Achievement> earned;
    std::ranges::copy_if(all_achievements, std::back_inserter(earned),
                         [&](Achievement each) { return headway(career, each).is_earned(); });
    return earned;
}

std::optional<Setup> round_for(Achievement achievement) {
    const Feat& feat = feat_of(achievement);
    if (feat.of_career != nullptr) {
        return std::nullopt;
    }
    Setup setup{rules_of({.mode = feat.mode, .size = 1})};
    setup.rules.edges = feat.edges.value_or(setup.rules.edges);
    if (feat.suit != nullptr) {
        feat.suit(setup);
    }
    return setup;
}

}  // namespace snake::career
