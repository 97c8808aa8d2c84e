#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Gives a campaign level its lesson, and the way to the next.
class CampaignGuide final : public RoundPart {
public:
    CampaignGuide(Context& shared, LocalSource& source) : RoundPart(shared, source) {
        on_new_round();
    }

    void on_new_round() override {
        level_ = levels::Challenge::parse(round.setup().challenge).level();
    }

    std::optional<Next> go_on() override {
        if (!level_ || round.state().phase != Phase::won) {
            return std::nullopt;
        }
        if (*level_ == levels::campaign_length) {
            return Open{campaign_menu(context)};
        }
        return Play{choice_of(levels::campaign_level(*level_ + 1), {})};
    }

    void add_to(BoardFrame& frame) override {
        if (!level_) {
            return;
        }
        const State& state = round.state();
        ui::Card& card = frame.card;
        if (state.phase == Phase::ready && !frame.ghost) {
            card.footnote = text[fmt::format("campaign_lesson.{}", *level_)];
        } else if (state.phase == Phase::won) {
            const bool last = *level_ == levels::campaign_length;
            card.title = text[last ? "card.last_cleared" : "card.cleared"];
            frame.choices.insert(
                frame.choices.begin(),
                CardChoice{{text[last ? "card.to_campaign" : "card.next"], "icons/step_on"},
                           [this] { return go_on().value_or(Stay{}); }});
        }
    }

private:
    std::optional<int> level_;
};

}  // namespace

std::unique_ptr<RoundPart> campaign_guide(Context& context, LocalSource& round) {
    return std::make_unique<CampaignGuide>(context, round);
}

}  // namespace snake::screens
