#include "screens/play/current_round.hpp"

#include <algorithm>
#include <utility>

#include "screens/daily/daily_guide.hpp"
#include "screens/screens.hpp"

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

/// Adds each match that ends to the evening's tally.
class TallyKeeper final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void on_step(StepFeedback& /*step*/) override {
        const bool is_over = has_ended(round.state().phase);
        if (!std::exchange(was_over_, is_over) && is_over) {
            context.tally.add(round.setup(), round.state());
        }
    }

private:
    bool was_over_ = false;
};

/// What "play again" sets up.
RoundChoice choice_for(const RoundStart& start) {
    if (const auto* save = std::get_if<LoadedSave>(&start)) {
        const Setup& setup = save->round.recording().setup();
        return save->in_pack ? choice_of(*save->in_pack)
                             : RoundChoice{setup, !setup.challenge.empty()};
    }
    if (const auto* race = std::get_if<GhostRace>(&start)) {
        RoundChoice choice = race->level;
        choice.setup = race->ghost.recording().setup();
        choice.fixed_seed = true;
        choice.keeps_its_day = true;
        choice.setup.players.clear();
        return choice;
    }
    return std::get<RoundChoice>(start);
}

}  // namespace

CurrentRound::CurrentRound(Context& shared, RoundStart start)
    : LocalSource(shared, choice_for(start), std::get_if<LoadedSave>(&start)) {
    add<StepLogger>();
    auto* race = std::get_if<GhostRace>(&start);
    parts.push_back(is_time_trial() ? time_trial(context, *this, race == nullptr)
                                    : best_score(context, *this));
    const bool is_challenged = race != nullptr && race->challenger;
    parts.push_back(round_result(context, *this, !is_challenged));
    if (is_match()) {
        if (!runner().bots().has_programs()) {  // They would have no time to think.
            parts.push_back(fast_forward(context, *this));
        }
        add<TallyKeeper>();
        seating.warn_of_shared_keys(context);
    } else {
        parts.push_back(rewind_control(context, *this));
    }
    if (runner().on_autopilot()) {
        parts.push_back(autopilot_controls(context, *this));
    }
    if (race != nullptr) {
        parts.push_back(ghost_race(context, *this, std::move(*race)));
    }
    if (!is_match() && !is_time_trial()) {
        parts.push_back(split_marks(context, *this));
    }
    parts.push_back(campaign_guide(context, *this));
    if (choice().in_pack) {
        parts.push_back(pack_guide(context, *this));
    }
    if (match::is_staged(setup())) {
        parts.push_back(card_fold(context, *this));
    }
    auto& daily = add<DailyGuide>();
    parts.push_back(medal_guide(context, *this));
    if (const auto achievement = choice().tried_for) {
        parts.push_back(achievement_guide(context, *this, *achievement));
    }
    if (!is_challenged && !choice().in_pack) {  // Those have a goal of their own.
        parts.push_back(what_next(context, *this, daily));
    }
    autosaver_ = &add<Autosaver>(std::get_if<LoadedSave>(&start));
    context.host.log(state(), true);
    const bool seats_a_program = std::ranges::count(formats::players_of(setup()),
                                                    formats::Player(formats::BotKind::program)) > 0;
    if (seats_a_program && !runner().bots().has_programs()) {
        context.notices.tell(context.text["notice.no_program"]);
    }
}

Next CurrentRound::menu(std::optional<gfx::Point> corner) {
    return Open{main_menu(context, corner)};
}

RoundCommands CurrentRound::commands() {
    RoundCommands offered{.waits = state().phase == Phase::ready,
                          .has_ended = has_ended(state().phase),
                          .resume = [this] { resume(); }};
    if (!offered.waits && !offered.has_ended && can_restart()) {
        offered.restart = [this] { restart(); };
    }
    if (can_be_finished()) {
        offered.finish = [this] { finish(); };
    }
    return offered;
}

void CurrentRound::on_chosen() {
    const bool is_plain_match = is_match() && !setup().rules.modes.any();
    if (state().phase == Phase::ready && (is_plain_match || runner().on_autopilot())) {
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
