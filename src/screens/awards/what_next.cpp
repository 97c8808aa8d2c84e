#include "screens/awards/achievement_round.hpp"
#include "screens/awards/prize_view.hpp"
#include "screens/daily/daily_guide.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// Where each prize is to be had.
struct WayToPrize {
    Context& context;
    LocalSource& round;

    Next again() const {
        round.restart();
        return Stay{};
    }

    /// A round that counts for the square keeps the player's own speed and edges.
    Next operator()(const career::SquareMedal& prize) const {
        const Setup& played = round.setup();
        const bool will_do = career::square_of(played) == prize.square &&
                             played.rules.target == 0 && played.challenge.empty() &&
                             (prize.medal < career::Medal::gold || !career::is_eased(played.rules));
        return will_do ? again() : Play{RoundChoice{{career::rules_of(prize.square)}}};
    }

    Next operator()(const career::DailyMedal& prize) const {
        // Past midnight, a restart would be the new day's round.
        return Play{
            RoundChoice{levels::renewed(levels::daily_setup(prize.day), context.today()), true}};
    }

    Next operator()(const career::DailyRound& prize) const {
        return Play{RoundChoice{levels::daily_setup(prize.day), true}};
    }

    Next operator()(const career::LevelStar& prize) const {
        return Play{choice_of(levels::campaign_level(prize.level), {})};
    }

    Next operator()(const career::PuzzleSolved& prize) const {
        return Play{choice_of(levels::puzzle_level(prize.puzzle), {})};
    }

    Next operator()(career::Achievement prize) const { return try_for(prize, context); }

    Next operator()(const career::Garment& prize) const {
        const auto requirement = career::requirement_of(prize);
        const auto level = career::level_with_fewest_stars(*context.career());
        if (requirement && level && std::holds_alternative<career::SomeStars>(*requirement)) {
            return (*this)(career::LevelStar{*level});
        }
        return Open{medals_menu(context)};
    }
};

/// Names one near goal on the result card, once the round has been counted.
class WhatNext final : public RoundPart {
public:
    WhatNext(Context& shared, LocalSource& source, DailyGuide& daily)
        : RoundPart(shared, source), daily_(daily) {
        on_new_round();
    }

    void on_new_round() override {
        goal_.reset();
        stage_ = Stage::playing;
        occasion_.played = round.setup();
    }

    /// Before the round itself is stored.
    void on_step(StepFeedback& /*step*/) override {
        if (stage_ != Stage::playing || !has_ended(round.state().phase) || round.is_match() ||
            career::is_played_by_computer(round.setup())) {
            return;
        }
        stage_ = Stage::counting;
        before_ = context.archive.career();
        occasion_.foods = round.state().foods_eaten;
    }

    void update(HeldActions /*held*/) override {
        if (stage_ != Stage::counting) {
            return;
        }
        occasion_.daily_limits = daily_.limits();
        const bool lacks_limits =
            levels::Challenge::parse(round.setup().challenge).day() && !occasion_.daily_limits;
        if (const auto after = context.archive.career(); after != before_ && !lacks_limits) {
            occasion_.today = context.today();
            occasion_.wardrobe_is_open = context.settings.unlock_all;
            occasion_.named_lately = context.named_goals;
            goal_ = career::next_goal(*after, occasion_);
            remember_goal();
            stage_ = Stage::chosen;
        }
    }

    void add_to(BoardFrame& frame) override {
        if (stage_ == Stage::counting) {
            frame.card.goal.emplace();  // It holds the room, so that the card does not jump.
        } else if (stage_ == Stage::chosen) {
            frame.card.goal = goal_ ? show_goal(*goal_, text) : show_all_earned(text);
            frame.choices.push_back({{.is_goal = true}, [this] { return go_there(); }});
        }
    }

private:
    enum class Stage : std::uint8_t { playing, counting, chosen };

    void remember_goal() {
        constexpr std::size_t remembered = 8;
        if (std::vector<career::Prize>& named = context.named_goals; goal_) {
            named.insert(named.begin(), goal_->prize);
            named.resize(std::min(named.size(), remembered));
        }
    }

    Next go_there() {
        // A restart forgets the goal, so the prize is copied.
        const std::optional<career::NextGoal> goal = goal_;
        return goal ? std::visit(WayToPrize{context, round}, goal->prize)
                    : Open{daily_menu(context)};
    }

    DailyGuide& daily_;
    Stage stage_ = Stage::playing;
    std::shared_ptr<const career::Career> before_;
    career::Occasion occasion_;
    std::optional<career::NextGoal> goal_;
};

}  // namespace

std::unique_ptr<RoundPart> what_next(Context& context, LocalSource& round, DailyGuide& daily) {
    return std::make_unique<WhatNext>(context, round, daily);
}

}  // namespace snake::screens
