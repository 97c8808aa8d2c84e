#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Gives a campaign level its goal, its stars and the way to the next, and a daily round the way
/// back to its page.
class ChallengeGuide final : public RoundPart {
public:
    ChallengeGuide(Context& shared, LocalSource& source) : RoundPart(shared, source) {
        on_new_round();
    }

    void on_new_round() override {
        challenge_ = levels::Challenge::parse(round.setup().challenge);
        if (const auto level = challenge_.level()) {
            par_ = levels::campaign_level(*level).par.value();
        }
    }

    /// A daily that has waited past midnight gives way to today's, which must be seen first.
    std::optional<Next> intercept(const ui::Input& /*input*/) override {
        const auto day = challenge_.day();
        if (!day || day == context.today() || round.state().phase != Phase::ready) {
            return std::nullopt;
        }
        round.begin(round.fresh_round());
        context.host.log(round.state(), true);
        return Stay{};
    }

    std::optional<Next> go_on() override {
        const auto level = challenge_.level();
        if (challenge_.day() && has_ended(round.state().phase)) {
            return Open{daily_menu(context)};
        }
        if (!level || round.state().phase != Phase::won) {
            return std::nullopt;
        }
        if (*level == levels::campaign_length) {
            return Open{campaign_menu(context)};
        }
        return Play{choice_of(levels::campaign_level(*level + 1), {})};
    }

    void add_to(BoardFrame& frame) override {
        const State& state = round.state();
        const auto level = challenge_.level();
        ui::Card& card = frame.card;
        const auto leads_on = [this] { return go_on().value_or(Stay{}); };
        frame.par = level ? std::optional(par_) : std::nullopt;
        if (challenge_.day() && has_ended(state.phase)) {
            frame.choices.push_back({{text["card.to_daily"], "icons/star"}, leads_on});
        } else if (level && state.phase == Phase::ready && !frame.ghost) {
            card.detail = text.format("campaign.goal", state.rules.target, par_.three_stars);
            card.footnote = text[fmt::format("campaign_lesson.{}", *level)];
        } else if (level && state.phase == Phase::won) {
            const bool last = *level == levels::campaign_length;
            card.title = text[last ? "card.last_cleared" : "card.cleared"];
            card.detail = text.format("campaign.par", par_.three_stars);
            card.stars = par_.stars_for(state.steps);
            frame.choices.insert(
                frame.choices.begin(),
                CardChoice{{text[last ? "card.to_campaign" : "card.next"], "icons/step_on"},
                           leads_on});
        }
    }

private:
    levels::Challenge challenge_;
    formats::Par par_;
};

}  // namespace

std::unique_ptr<RoundPart> challenge_guide(Context& context, LocalSource& round) {
    return std::make_unique<ChallengeGuide>(context, round);
}

}  // namespace snake::screens
