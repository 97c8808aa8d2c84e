#include <algorithm>
#include <array>
#include <utility>

#include "career/squares.hpp"
#include "screens/async_value.hpp"
#include "screens/play/current_round.hpp"
#include "snake/contest.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// Shows the score to beat, and celebrates a record.
class BestScore final : public RoundPart {
public:
    BestScore(Context& shared, LocalSource& source) : RoundPart(shared, source) { on_new_round(); }

    /// Asks for both tables now, before this round's own score is in either.
    void on_new_round() override {
        passed_ = false;
        if (round.state().phase == Phase::ready) {
            before_rewind_ = 0;
        }
        for (const bool assisted : {false, true}) {
            best(assisted).renew(
                context.archive.best_score(storage::Category::of(round.setup(), assisted)));
        }
    }

    void update(HeldActions /*held*/) override {
        if (round.flashback) {
            before_rewind_ = std::max(score_to_beat(), round.state().snakes.front().score);
        }
    }

    void on_step(StepFeedback& step) override {
        const State& state = round.state();
        const int score = shared_score(state, 0);
        const int to_beat = score_to_beat();
        // A round that was saved beyond the best has passed it already.
        const bool passes =
            to_beat > 0 && score > to_beat && shared_score(round.runner().previous(), 0) <= to_beat;
        if (passes && is_for_points() && !has_goal(state.rules)) {
            step.passes_best = !std::exchange(passed_, true);
        }
    }

    void add_to(BoardFrame& frame) override {
        const State& state = round.state();
        const int to_beat = score_to_beat();
        frame.score_to_beat = to_beat;
        const int stars = round.is_match() ? 0 : stars_for_foods(state.foods_eaten);
        // Any first score is the best, so it takes a good one to be a record.
        const bool is_record = state.phase == Phase::over && is_for_points() &&
                               shared_score(state, 0) > to_beat &&
                               (to_beat > 0 || (stars > 0 && !round.is_assisted()));
        // A round with a goal has been lost, whatever its score.
        if (is_record && !has_goal(state.rules)) {
            frame.card.title = text["card.record"];
            // Where there is a medal to be had, stars for a record would be a second measure.
            frame.card.stars = career::square_of(round.setup()) ? 0 : stars;
        }
    }

private:
    bool is_for_points() const { return !round.is_match() || match::is_co_op(round.setup().rules); }

    AsyncValue<std::optional<int>>& best(bool assisted) { return bests_[assisted ? 1 : 0]; }

    int score_to_beat() {
        return std::max(best(round.is_assisted()).get().value_or(0), before_rewind_);
    }

    std::array<AsyncValue<std::optional<int>>, 2> bests_;
    int before_rewind_ = 0;  ///< A rewind takes back the score, but not the best.
    bool passed_ = false;
};

}  // namespace

std::unique_ptr<RoundPart> best_score(Context& context, LocalSource& round) {
    return std::make_unique<BestScore>(context, round);
}

}  // namespace snake::screens
