#include "screens/challenge_progress.hpp"

#include <numeric>

namespace snake::screens {

ChallengeProgress ChallengeProgress::of(std::span<const storage::ChallengeResult> results) {
    ChallengeProgress progress;
    for (const storage::ChallengeResult& result : results) {
        const auto challenge = levels::Challenge::parse(result.challenge);
        if (const auto day = challenge.day()) {
            progress.days_played.insert(*day);
        } else if (const auto number = challenge.level(); number && result.steps_to_win) {
            Level& level = progress.campaign.at(*number - 1);
            level.best_steps =
                std::min(level.best_steps.value_or(*result.steps_to_win), *result.steps_to_win);
            level.stars = levels::campaign_level(*number).par->stars_for(*level.best_steps);
        }
    }
    return progress;
}

int ChallengeProgress::stars() const {
    return std::transform_reduce(campaign.begin(), campaign.end(), 0, std::plus{},
                                 [](const Level& level) { return level.stars; });
}

}  // namespace snake::screens
