#include "screens/awards/achievement_round.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "career/achievements.hpp"
#include "career/feat_watcher.hpp"
#include "screens/awards/achievement_view.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Keeps the achievement that a round was chosen for in sight, in place of the next medal.
class AchievementGuide final : public RoundPart {
public:
    AchievementGuide(Context& shared, LocalSource& source, career::Achievement achievement)
        : RoundPart(shared, source), achievement_(achievement) {
        on_new_round();
    }

    /// After a rewind the count is not known, and the medal has its place back.
    void on_new_round() override {
        watcher_.reset();
        if (round.state().steps == 0) {
            watcher_.emplace(round.as_replay(), round.state());
        }
    }

    void on_step(StepFeedback& step) override {
        if (watcher_) {
            const Recording& recording = round.runner().round().recording();
            watcher_->note(round.state(), recording.turns_at(round.state().steps - 1), step.events);
        }
    }

    void add_to(BoardFrame& frame) override {
        if (round.state().phase == Phase::ready) {
            frame.card.title = achievement_name(achievement_, text);
            frame.card.footnote = achievement_task(achievement_, text);
        }
        if (watcher_ && !round.flashback) {
            const int goal = career::goal_of(achievement_);
            const int reached = std::min(watcher_->feats()[achievement_], goal);
            const auto badge = [achievement = achievement_,
                                way = career::Headway{{reached, reached}, goal}](ui::Canvas& canvas,
                                                                                 gfx::Rect area) {
                draw_achievement(canvas, achievement, way, area);
            };
            frame.next_medal = ui::NextMedal{text["bar.target"], badge, reached, goal};
        }
    }

private:
    career::Achievement achievement_;
    std::optional<career::FeatWatcher> watcher_;
};

}  // namespace

std::unique_ptr<RoundPart> achievement_guide(Context& context, LocalSource& round,
                                             career::Achievement achievement) {
    return std::make_unique<AchievementGuide>(context, round, achievement);
}

Next try_for(career::Achievement achievement, Context& context) {
    if (auto setup = career::round_for(achievement)) {
        RoundChoice choice{.setup = std::move(*setup), .tried_for = achievement};
        if (choice.setup.seats > 1 && context.pad) {
            choice.setup.players.front() = formats::label_of(formats::LocalPlayer::pad);
            choice.pads = {*context.pad};
        }
        return Play{std::move(choice)};
    }
    switch (career::terms_of(achievement)) {
        case career::Terms::campaign: return Open{campaign_menu(context)};
        case career::Terms::medals: return Open{medals_menu(context)};
        default: return Open{daily_menu(context)};
    }
}

}  // namespace snake::screens
