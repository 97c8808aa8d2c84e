#include "screens/play/current_round.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "levels/challenges.hpp"
#include "screens/async_value.hpp"
#include "screens/background_task.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// Writes the lines of `--log`.
class StepLogger final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void on_step(StepFeedback& /*step*/) override { context.host.log(round.state(), false); }

    void act(ui::Action action) override {
        if (action == ui::Action::start_over) {
            context.host.log(round.state(), true);
        }
    }
};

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
        const int score = state.snakes.front().score;
        const int to_beat = score_to_beat();
        // A round that was saved beyond the best has passed it already.
        const bool passes = to_beat > 0 && score > to_beat &&
                            round.runner().previous().snakes.front().score <= to_beat;
        if (passes && !round.is_match() && state.rules.target == 0) {
            step.passes_best = !std::exchange(passed_, true);
        }
    }

    void add_to(BoardFrame& frame) override {
        const State& state = round.state();
        const int to_beat = score_to_beat();
        frame.score_to_beat = to_beat;
        const int stars = stars_for_foods(state.foods_eaten);
        // Any first score is the best, so it takes a good one to be a record.
        const bool is_record = state.phase == Phase::over && !round.is_match() &&
                               state.snakes.front().score > to_beat &&
                               (to_beat > 0 || (stars > 0 && !round.is_assisted()));
        // A round with a goal has been lost, whatever its score.
        if (is_record && state.rules.target == 0) {
            frame.card.title = text["card.record"];
            frame.card.stars = stars;
        }
    }

private:
    AsyncValue<std::optional<int>>& best(bool assisted) { return bests_[assisted ? 1 : 0]; }

    int score_to_beat() {
        return std::max(best(round.is_assisted()).get().value_or(0), before_rewind_);
    }

    std::array<AsyncValue<std::optional<int>>, 2> bests_;
    int before_rewind_ = 0;  ///< A rewind takes back the score, but not the best.
    bool passed_ = false;
};

/// Runs a crashed round backwards for as long as the key is held, and goes on from there.
class Rewind final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void act(ui::Action action) override {
        if (action == ui::Action::rewind && is_offered()) {
            playing_through_.emplace(context.host, [recording = round.runner().round().recording()](
                                                       const Progress& progress) {
                return match::Playhead(recording, progress);
            });
            start_when_ready();
        }
    }

    void on_new_round() override { playing_through_.reset(); }
    bool animating() const override { return playing_through_.has_value(); }

    void update(HeldActions held) override {
        if (!held.rewind || round.is_in_play()) {
            playing_through_.reset();
        }
        start_when_ready();
        if (round.flashback && held.rewind) {
            round.flashback->seek(std::max(from_ - time_undone(), Duration{0}));
        } else if (round.flashback) {
            const match::Playhead& shown = *round.flashback;
            round.begin(Round(shown.recording().first(shown.state().steps), shown.state()), true);
            context.host.log(round.state(), true);
            just_rewound_ = true;
        }
        just_rewound_ = just_rewound_ && round.state().phase == Phase::paused;
    }

    void add_to(BoardFrame& frame) override {
        if (round.flashback) {
            frame.assisted = true;
            frame.shows_cards = false;
            frame.tag = text["card.rewinding"];
        } else if (playing_through_) {
            frame.shows_cards = false;
            frame.tag = text.format("card.preparing_rewind",
                                    std::lround(playing_through_->share_done() * 100));
        } else if (is_offered()) {
            const bool toggles = context.settings.access.rewind_toggle;
            frame.card.footnote = text.format(toggles ? "card.rewind_toggle" : "card.rewind",
                                              context.prompt_label(ui::Action::rewind));
        }
    }

private:
    bool is_offered() const {
        return (round.state().phase == Phase::over || just_rewound_) && !round.flashback;
    }

    void start_when_ready() {
        if (auto playhead = playing_through_ ? playing_through_->take() : std::nullopt) {
            playing_through_.reset();
            playhead->seek_step(playhead->recording().steps() - 1);
            from_ = playhead->position();
            pressed_at_ = context.now;
            round.flashback = std::move(playhead);
        }
    }

    /// Starts at the pace of play, and gathers speed so that a long way back is not a long wait.
    Duration time_undone() const {
        const Duration held = context.now - pressed_at_;
        return held + held * held.count() / Duration(std::chrono::seconds(2)).count();
    }

    std::optional<BackgroundTask<match::Playhead>> playing_through_;
    Time pressed_at_;
    Duration from_{};
    bool just_rewound_ = false;  ///< Until play goes on, it may be taken further back.
};

/// A recorded round that runs beside the live one, by the same clock.
class Ghost final : public RoundPart {
public:
    Ghost(Context& shared, LocalSource& source, match::Playhead playhead)
        : RoundPart(shared, source), playhead_(std::move(playhead)) {}

    void update(HeldActions /*held*/) override {
        playhead_.seek(round.flashback ? round.flashback->position() : round.runner().position());
    }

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
        frame.ghost_lead = lead();
        ui::Card& card = frame.card;
        const int score = round.state().snakes.front().score;
        const int goal = playhead_.last_state().snakes.front().score;
        if (round.state().phase == Phase::ready) {
            card.title = text["score.race"];
            card.detail = text.format("ghost.goal", goal);
        } else if (has_ended(round.state().phase)) {
            const std::string_view not_ahead = score == goal ? "ghost.tied" : "ghost.lost";
            card.title = text[score > goal ? "ghost.won" : not_ahead];
            card.detail = text.format("ghost.result", score, goal);
        }
    }

private:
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
};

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

/// What "play again" sets up.
RoundChoice choice_for(const RoundStart& start) {
    if (const auto* save = std::get_if<LoadedSave>(&start)) {
        const Setup& setup = save->round.recording().setup();
        return {setup, !setup.challenge.empty()};
    }
    if (const auto* race = std::get_if<GhostRace>(&start)) {
        RoundChoice choice{
            .setup = race->ghost.recording().setup(), .fixed_seed = true, .keeps_its_day = true};
        choice.setup.players.clear();
        return choice;
    }
    return std::get<RoundChoice>(start);
}

}  // namespace

CurrentRound::CurrentRound(Context& shared, RoundStart start)
    : LocalSource(shared, choice_for(start), std::get_if<LoadedSave>(&start)) {
    add<StepLogger>();
    add<BestScore>();
    parts.push_back(round_result(context, *this));
    if (is_match()) {
        parts.push_back(fast_forward(context, *this));
        seating.warn_of_shared_keys(context);
    } else {
        add<Rewind>();
    }
    if (runner().on_autopilot()) {
        parts.push_back(autopilot_controls(context, *this));
    }
    if (auto* race = std::get_if<GhostRace>(&start)) {
        add<Ghost>(std::move(race->ghost));
    }
    add<ChallengeGuide>();
    autosaver_ = &add<Autosaver>(std::get_if<LoadedSave>(&start));
    context.host.log(state(), true);
}

Next CurrentRound::menu(std::optional<gfx::Point> corner) {
    return Open{main_menu(context, corner)};
}

void CurrentRound::on_chosen() {
    if (state().phase == Phase::ready && (is_match() || runner().on_autopilot())) {
        start_or_pause();
    }
    autosaver_->on_chosen();
}

void CurrentRound::resume() {
    if (has_ended(state().phase)) {
        begin(fresh_round());
        context.host.log(state(), true);
    } else if (state().phase == Phase::paused) {
        start_or_pause();
    }
}

}  // namespace snake::screens
