#include <fmt/format.h>

#include "screens/awards/medal_view.hpp"
#include "screens/daily/daily.hpp"
#include "screens/daily/day_view.hpp"
#include "screens/daily/medal_scores.hpp"
#include "screens/describe.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Gives a campaign level its goal, its stars and the way to the next, and a daily round its medals
/// and the way back to its page.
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
        passed_ = career::Medal::none;
        if (const auto day = challenge_.day(); !day) {
            scores_.reset();
        } else if (!scores_ || scores_->day() != day) {
            scores_ = std::make_unique<MedalScores>(context.host, *day);
        }
    }

    /// Each medal is marked once, though poison may take the score back under it.
    void on_step(StepFeedback& step) override {
        const auto limits = medal_limits();
        if (!limits) {
            return;
        }
        passed_ = std::max(passed_, limits->medal_for(round.runner().previous().snakes[0].score));
        if (const auto medal = limits->medal_for(round.state().snakes[0].score); medal > passed_) {
            passed_ = medal;
            step.remark = dotted({step.remark, medal_name(medal, text)});
            context.host.play(ui::Sound::star, 2 * static_cast<int>(medal));
        }
    }

    /// A daily that has waited past midnight gives way to today's, which must be seen first.
    std::optional<Next> intercept(const ui::Input& /*input*/) override {
        const auto day = challenge_.day();
        if (!day || day == context.today() || challenge_.is_late() ||
            round.state().phase != Phase::ready) {
            return std::nullopt;
        }
        round.begin(round.fresh_round());
        context.host.log(round.state(), true);
        return Stay{};
    }

    std::optional<Next> go_on() override {
        const auto level = challenge_.level();
        if (const auto day = challenge_.day(); day && has_ended(round.state().phase)) {
            return Open{challenge_.is_late() ? calendar_menu(context, *day) : daily_menu(context)};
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
        frame.next_medal = scores_ ? next_medal(frame.moment.state) : frame.next_medal;
        if (scores_ && has_ended(state.phase)) {
            frame.choices.push_back({challenge_.is_late()
                                         ? ui::Card::Button{text["calendar.title"], "icons/daily"}
                                         : ui::Card::Button{text["card.to_daily"], "icons/star"},
                                     leads_on});
        } else if (scores_ && state.phase == Phase::ready) {
            add_to_start_card(card);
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
    std::optional<career::MedalLimits> medal_limits() {
        return scores_ ? scores_->limits() : std::nullopt;
    }

    std::optional<ui::NextMedal> next_medal(const State& state) {
        const auto limits = medal_limits();
        const int score = state.snakes.front().score;
        for (const career::Medal metal : career::metals) {
            if (limits && score < limits->of(metal)) {
                const auto draw = [metal](ui::Canvas& canvas, gfx::Rect area) {
                    draw_medal(canvas, metal, area);
                };
                return ui::NextMedal{medal_name(metal, text), draw, score, limits->of(metal)};
            }
        }
        return std::nullopt;
    }

    void add_to_start_card(ui::Card& card) {
        const DayResult result = result_on(scores_->day(), context);
        for (const career::Medal metal : career::metals) {
            const ui::Card::Figure figure{medal_name(metal, text), scores_->written(metal),
                                          result && result->award.result >= metal};
            // With larger text, a card with figures would be too tall to leave the snake in sight.
            if (context.settings.access.large_text) {
                card.detail = dotted({card.detail, figure.caption + " " + figure.value});
            } else {
                card.figures.push_back(figure);
            }
        }
        if (challenge_.is_late()) {
            card.footnote = text["daily.past_hint"];
        }
    }

    levels::Challenge challenge_;
    formats::Par par_;
    std::unique_ptr<MedalScores> scores_;  ///< Only in a daily round.
    career::Medal passed_ = career::Medal::none;
};

}  // namespace

std::unique_ptr<RoundPart> challenge_guide(Context& context, LocalSource& round) {
    return std::make_unique<ChallengeGuide>(context, round);
}

}  // namespace snake::screens
