#include "screens/awards/medal_guide.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "career/career.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/background_task.hpp"
#include "screens/describe.hpp"
#include "screens/play/current_round.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

using career::Medal;

/// A round played again from its start, for the stops and losses that its last state has forgotten.
struct MedalRecount {
    explicit MedalRecount(const Setup& setup) : state(initial_state(setup)) {
        state.phase = Phase::playing;
    }

    void catch_up(const Recording& recording, const Progress& progress) {
        while (state.phase == Phase::playing && state.steps < recording.steps()) {
            progress(static_cast<double>(state.steps) / static_cast<double>(recording.steps()));
            take_step(state, recording.turns_at(state.steps));
            count.note(state);
        }
    }

    State state;
    career::MedalCount count;
};

/// Shows the next medal that the round's square lacks, and marks the step that earns it.
class MedalGuide final : public RoundPart {
public:
    MedalGuide(Context& shared, LocalSource& source) : RoundPart(shared, source) { on_new_round(); }

    void on_new_round() override {
        const Setup& setup = round.setup();
        const bool has_another_goal = has_goal(setup.rules) || !setup.challenge.empty();
        square_ = has_another_goal || career::is_played_by_computer(setup)
                      ? std::nullopt
                      : career::square_of(setup);
        count_ = {};
        recounting_.reset();
        if (square_ && round.state().steps > 0) {
            recounting_.emplace(
                context.host,
                [so_far = recording()](const Progress& progress) {
                    MedalRecount recount(so_far.setup());
                    recount.catch_up(so_far, progress);
                    return recount;
                },
                Duration::zero());
            take_recount();
        }
    }

    void update(HeldActions /*held*/) override { take_recount(); }

    void on_step(StepFeedback& step) override {
        if (!square_ || recounting_) {
            return;
        }
        const career::MedalCount before = count_;
        count_.note(round.state());
        const career::MedalLimits limits = career::limits_of(*square_);
        const Medal medal = std::min(limits.medal_for(count_.foods()), best_on_offer(*square_));
        const Medal held =
            std::max(stored_medal().value_or(medal), limits.medal_for(before.foods()));
        if (medal > held) {
            mark_medal(medal, step, context);
        }
        if (count_.has_ended() && !before.has_ended() && held < Medal::gold) {
            context.notices.tell(text["medals.count_ended"]);
        }
    }

    void add_to(BoardFrame& frame) override {
        if (!square_ || recounting_ || round.flashback) {
            return;
        }
        frame.next_medal = next_medal(*square_);
        const Phase phase = round.state().phase;
        const bool waits = phase == Phase::ready || phase == Phase::paused;
        if (waits && frame.next_medal && frame.card.detail.empty()) {
            frame.card.detail = counting_note(*square_, text);
        }
    }

private:
    const Recording& recording() const { return round.runner().round().recording(); }

    Medal best_on_offer(career::Square square) const {
        return career::is_eased(round.setup().rules) ? Medal::silver : career::best_medal(square);
    }

    /// The round may have gone on for a few steps meanwhile.
    void take_recount() {
        if (auto recount = recounting_ ? recounting_->take() : std::nullopt) {
            recounting_.reset();
            recount->catch_up(recording(), [](double /*share*/) {});
            count_ = recount->count;
        }
    }

    /// Nothing until the stored rounds are counted. A medal that needed assistance is there to be
    /// earned again without.
    std::optional<Medal> stored_medal() const {
        const auto earned = context.archive.career();
        if (!earned || !square_) {
            return std::nullopt;
        }
        const career::Award& award = (*earned)[*square_].award;
        return round.is_assisted() ? award.result : award.unassisted;
    }

    std::optional<ui::NextMedal> next_medal(career::Square square) const {
        const auto stored = stored_medal();
        if (!stored || round.state().phase == Phase::won) {
            return std::nullopt;
        }
        const career::MedalLimits limits = career::limits_of(square);
        const Medal held = std::max(*stored, limits.medal_for(count_.foods()));
        if (held >= best_on_offer(square) || count_.has_ended()) {
            return std::nullopt;
        }
        const auto next = static_cast<Medal>(static_cast<int>(held) + 1);
        const int needed =
            next == Medal::crown ? career::foods_to_fill(round.setup().rules) : limits.of(next);
        // A body that crosses itself can be long enough and still not fill the board.
        return next_medal_reading(next, std::min(count_.foods_held(), needed - 1), needed, text);
    }

    std::optional<career::Square> square_;
    career::MedalCount count_;
    std::optional<BackgroundTask<MedalRecount>> recounting_;
};

}  // namespace

void mark_medal(Medal medal, StepFeedback& step, Context& context) {
    step.remark = dotted({step.remark, medal_name(medal, context.text)});
    context.host.play(ui::Sound::star, 2 * static_cast<int>(medal));
}

ui::NextMedal next_medal_reading(Medal medal, int reached, int needed, const ui::Catalogue& text) {
    return {
        .name = text[fmt::format("bar.{}", career::medal_names[medal])],
        .draw = [medal](ui::Canvas& canvas, gfx::Rect area) { draw_medal(canvas, medal, area); },
        .reached = reached,
        .needed = needed};
}

std::unique_ptr<RoundPart> medal_guide(Context& context, LocalSource& round) {
    return std::make_unique<MedalGuide>(context, round);
}

}  // namespace snake::screens
