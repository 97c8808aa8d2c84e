#include "screens/play/opening.hpp"

#include "levels/campaign.hpp"
#include "levels/daily.hpp"

namespace snake::screens {

bool counts_as_its_challenge(const Setup& setup, formats::Date now) {
    const auto number = levels::campaign_number(setup.challenge);
    return setup.challenge.empty() ||
           setup == (number ? levels::campaign_level(*number).setup
                            : levels::daily_setup(std::chrono::floor<std::chrono::days>(now)));
}

Round restored(storage::SavedRound saved) {
    Round round(std::move(saved.replay.recording));
    round.play();
    for (const Direction direction : saved.queued) {
        round.press(0, direction);
    }
    round.pause();
    return round;
}

Opening opening(Unfinished unfinished, const formats::Settings& settings) {
    if (unfinished) {
        return Continue{std::move(unfinished->second), unfinished->first};
    }
    return RoundChoice{{settings.rules()}};
}

}  // namespace snake::screens
