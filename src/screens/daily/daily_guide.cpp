#include "screens/daily/daily_guide.hpp"

#include <algorithm>

#include "screens/awards/medal_guide.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/daily/daily.hpp"
#include "screens/daily/day_view.hpp"
#include "screens/describe.hpp"
#include "screens/screens.hpp"

namespace snake::screens {

void DailyGuide::on_new_round() {
    challenge_ = levels::Challenge::parse(round.setup().challenge);
    passed_ = career::Medal::none;
    if (const auto day = challenge_.day(); !day) {
        scores_.reset();
    } else if (!scores_ || scores_->day() != day) {
        scores_.emplace(context.host, *day);
    }
}

/// Each medal is marked once, though poison may take the score back under it.
void DailyGuide::on_step(StepFeedback& step) {
    const auto known = limits();
    if (!known) {
        return;
    }
    passed_ = std::max(passed_, known->medal_for(round.runner().previous().snakes[0].score));
    if (const auto medal = known->medal_for(round.state().snakes[0].score); medal > passed_) {
        passed_ = medal;
        mark_medal(medal, step, context);
    }
}

/// A daily that has waited past midnight gives way to today's, which must be seen first.
std::optional<Next> DailyGuide::intercept(const ui::Input& /*input*/) {
    const auto day = challenge_.day();
    if (!day || day == context.today() || challenge_.is_late() ||
        round.state().phase != Phase::ready) {
        return std::nullopt;
    }
    round.begin(round.fresh_round());
    context.host.log(round.state(), true);
    return Stay{};
}

std::optional<Next> DailyGuide::go_on() {
    const auto day = challenge_.day();
    if (!day || !has_ended(round.state().phase)) {
        return std::nullopt;
    }
    return Open{challenge_.is_late() ? calendar_menu(context, *day) : daily_menu(context)};
}

void DailyGuide::add_to(BoardFrame& frame) {
    if (!scores_) {
        return;
    }
    if (round.state().phase == Phase::ready) {
        add_to_start_card(frame.card, *scores_);
    } else if (has_ended(round.state().phase)) {
        frame.choices.push_back({challenge_.is_late()
                                     ? ui::Card::Button{text["calendar.title"], "icons/daily"}
                                     : ui::Card::Button{text["daily.title"], "icons/daily"},
                                 [this] { return go_on().value_or(Stay{}); }});
    }
    frame.next_medal = next_medal(frame.moment.state.snakes.front().score);
}

std::optional<ui::NextMedal> DailyGuide::next_medal(int score) {
    const auto known = limits();
    const DayResult best = result_on(scores_->day(), context);
    const career::Award award = best ? best->award : career::Award{};
    const career::Medal held = round.is_assisted() ? award.result : award.unassisted;
    for (const career::Medal metal : career::metals) {
        if (known && metal > held && score < known->of(metal)) {
            return next_medal_reading(metal, score, known->of(metal), text);
        }
    }
    return std::nullopt;
}

void DailyGuide::add_to_start_card(ui::Card& card, MedalScores& scores) {
    const DayResult result = result_on(scores.day(), context);
    for (const career::Medal metal : career::metals) {
        const ui::Card::Figure figure{medal_name(metal, text), scores.written(metal),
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

}  // namespace snake::screens
