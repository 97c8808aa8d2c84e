#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/campaign/route.hpp"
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
        if (ends_an_island()) {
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
            card.title = title_of_a_win();
            frame.choices.insert(
                frame.choices.begin(),
                CardChoice{{text[ends_an_island() ? "card.to_map" : "card.next"], "icons/step_on"},
                           [this] { return go_on().value_or(Stay{}); }});
        }
    }

private:
    bool ends_an_island() const { return campaign_map::ends_stretch(*level_); }

    std::string title_of_a_win() const {
        if (*level_ == levels::campaign_length) {
            return text["card.last_cleared"];
        }
        const std::string island =
            fmt::format("campaign_island.{}", campaign_map::stretch_of(*level_) + 1);
        return ends_an_island() ? text.format("card.island_crossed", text[island])
                                : text["card.cleared"];
    }

    std::optional<int> level_;
};

}  // namespace

std::unique_ptr<RoundPart> campaign_guide(Context& context, LocalSource& round) {
    return std::make_unique<CampaignGuide>(context, round);
}

}  // namespace snake::screens
