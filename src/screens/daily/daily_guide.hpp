#pragma once

#include <optional>

#include "screens/daily/medal_scores.hpp"
#include "screens/play/local_source.hpp"

namespace snake::screens {

/// Gives a daily round its medals and the way back to its page, and any other round nothing.
class DailyGuide final : public RoundPart {
public:
    DailyGuide(Context& shared, LocalSource& source) : RoundPart(shared, source) { on_new_round(); }

    /// Nothing until they have been worked out.
    std::optional<career::MedalLimits> limits() {
        return scores_ ? scores_->limits() : std::nullopt;
    }

    void on_new_round() override;
    void on_step(StepFeedback& step) override;
    std::optional<Next> intercept(const ui::Input& input) override;
    std::optional<Next> go_on() override;
    void add_to(BoardFrame& frame) override;

private:
    std::optional<ui::NextMedal> next_medal(int score);
    void add_to_start_card(ui::Card& card, MedalScores& scores);

    levels::Challenge challenge_;
    std::optional<MedalScores> scores_;
    career::Medal passed_ = career::Medal::none;
};

}  // namespace snake::screens
