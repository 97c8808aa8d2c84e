#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>

#include <fmt/format.h>

#include "screens/describe.hpp"
#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

/// A recorded round that runs beside the live one, by the same clock.
class Ghost final : public RoundPart {
public:
    Ghost(Context& shared, LocalSource& source, GhostRace race)
        : RoundPart(shared, source),
          playhead_(std::move(race.ghost)),
          challenger_(std::move(race.challenger)) {}

    void update(HeldActions /*held*/) override { playhead_.seek(round.position()); }

    void on_new_round() override { lead_at_last_food_ = {}; }

    void on_step(StepFeedback& step) override {
        if (happened(step.events, EventKind::ate)) {
            const auto meals = playhead_.meals();
            if (const State& live = round.state(); live.foods_eaten <= std::ssize(meals)) {
                lead_at_last_food_ = meals[live.foods_eaten - 1] - live.elapsed;
            }
            step.remark = lead().words;
        }
    }

    void add_to(BoardFrame& frame) override {
        frame.ghost.emplace(moment_of(playhead_));
        if (!playhead_.meals().empty() || !match::is_staged(round.setup())) {
            frame.ghost_lead = lead();
        }
        if (is_by_steps()) {
            add_steps_to(frame.card);
            return;
        }
        const State& live = round.state();
        const State& ghost = playhead_.last_state();
        const bool by_time = round.is_time_trial() && ghost.phase == Phase::won;
        ui::Card& card = frame.card;
        if (live.phase == Phase::ready) {
            introduce(card);
            card.detail = by_time
                              ? text.format("ghost.time_goal", describe_precisely(ghost.elapsed))
                              : text.format("ghost.goal", score_of(ghost));
        } else if (by_time && live.phase == Phase::won) {
            card.title = verdict(ghost.elapsed <=> live.elapsed);
            card.detail = text.format("ghost.result", describe_precisely(live.elapsed),
                                      describe_precisely(ghost.elapsed));
        } else if (has_ended(live.phase)) {
            card.title =
                verdict(by_time ? std::strong_ordering::less : score_of(live) <=> score_of(ghost));
            card.detail = text.format("ghost.result", score_of(live), score_of(ghost));
        }
    }

private:
    static int score_of(const State& state) { return state.snakes.front().score; }

    void introduce(ui::Card& card) const {
        card.title = text["score.race"];
        if (!challenger_) {
            return;
        }
        const std::string name = formats::first_characters(formats::one_line(challenger_->name),
                                                           formats::max_name_length);
        card.title =
            name.empty() ? text["challenge.from_nobody"] : text.format("challenge.from", name);
        card.footnote = dotted({describe(round.setup(), text),
                                challenger_->assisted ? text["challenge.assisted"] : ""});
    }

    /// On a level, once either snake has won it.
    bool is_by_steps() const {
        return storage::ranking_of(round.setup()) == storage::Ranking::steps &&
               (playhead_.last_state().phase == Phase::won || round.state().phase == Phase::won);
    }

    void add_steps_to(ui::Card& card) const {
        const State& live = round.state();
        const State& ghost = playhead_.last_state();
        const auto merit = [](const State& state) {
            return std::pair(state.phase == Phase::won, -state.steps);
        };
        const auto steps = [](const State& state) {
            return state.phase == Phase::won ? std::to_string(state.steps) : "–";
        };
        if (live.phase == Phase::ready) {
            introduce(card);
            card.detail = text.format("card.ghost_steps", ghost.steps);
        } else if (has_ended(live.phase)) {
            card.title = verdict(merit(live) <=> merit(ghost));
            card.detail = text.format("ghost.result", steps(live), steps(ghost));
        }
    }

    const std::string& verdict(std::strong_ordering player_to_ghost) const {
        if (std::is_eq(player_to_ghost)) {
            return text["ghost.tied"];
        }
        return text[std::is_gt(player_to_ghost) ? "ghost.won" : "ghost.lost"];
    }

    /// As it was at the last food, but it dwindles once the ghost has had the next.
    ui::GhostLead lead() const {
        const State& live = round.state();
        const auto meals = playhead_.meals();
        const auto eaten = static_cast<std::size_t>(live.foods_eaten);
        if (eaten > meals.size()) {
            return {text.format("ghost.beaten", (eaten - meals.size()) * points_per_food), true};
        }
        Duration lead = lead_at_last_food_;
        if (eaten < meals.size() && meals[eaten] < live.elapsed) {
            lead = std::min(lead, meals[eaten] - live.elapsed);
        }
        const std::string seconds =
            fmt::format("{:.1f}", std::abs(std::chrono::duration<double>(lead).count()));
        if (seconds == "0.0") {
            return {text["ghost.level"]};
        }
        const bool ahead = lead > Duration{0};
        return {text.format(ahead ? "ghost.ahead" : "ghost.behind", seconds), ahead};
    }

    Duration lead_at_last_food_{};
    match::Playhead playhead_;
    std::optional<Challenger> challenger_;
};

}  // namespace

std::unique_ptr<RoundPart> ghost_race(Context& context, LocalSource& round, GhostRace race) {
    return std::make_unique<Ghost>(context, round, std::move(race));
}

}  // namespace snake::screens
