#include "screens/play/current_round.hpp"

#include <array>

#include "levels/challenges.hpp"
#include "screens/async_value.hpp"
#include "screens/screens.hpp"
#include "snake/contest.hpp"
#include "storage/archive/archive.hpp"

namespace snake::screens {
namespace {

/// Writes the lines of `--log`.
class StepLogger final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void on_step(StepReport& /*step*/) override { context.host.log(round.state(), false); }
};

/// Shows the score to beat, and celebrates a record.
class BestScore final : public RoundPart {
public:
    BestScore(Context& shared, LocalSource& source) : RoundPart(shared, source) { on_new_round(); }

    /// Asks for both tables now, before this round's own score is in either.
    void on_new_round() override {
        for (const bool assisted : {false, true}) {
            best(assisted).renew(
                context.archive.best_score(storage::Category::of(round.setup(), assisted)));
        }
    }

    void add_to(BoardFrame& frame) override {
        const bool assisted = round.is_assisted();
        const int to_beat = best(assisted).get().value_or(0);
        frame.score_to_beat = to_beat;
        const bool is_record = round.state().phase == Phase::over && !round.is_match() &&
                               round.state().snakes.front().score > to_beat &&
                               (to_beat > 0 || !assisted);
        // The campaign counts stars instead.
        if (is_record && !levels::Challenge::parse(round.setup().challenge).level()) {
            frame.card.title = text["card.record"];
            frame.card.triumph = triumph_at(frame.moment);
        }
    }

private:
    AsyncValue<std::optional<int>>& best(bool assisted) { return bests_[assisted ? 1 : 0]; }

    std::array<AsyncValue<std::optional<int>>, 2> bests_;
};

/// Hurries through a bout once every person is out of it.
class FastForward final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void update(HeldActions /*held*/) override {
        round.runner().set_pace(only_bots_are_left() ? LocalSource::fastest_heard_pace : 1);
    }

    void add_to(BoardFrame& frame) override {
        if (only_bots_are_left() && round.state().phase != Phase::paused) {
            frame.tag = text.format("match.out", LocalSource::fastest_heard_pace);
            frame.tag_avoids = round.state().snakes[round.seating.lone_person().value_or(0)].head();
        }
    }

private:
    bool only_bots_are_left() const {
        return next_closing(round.state()) && round.seating.are_all_out(round.state());
    }
};

/// What "play again" sets up.
RoundChoice choice_for(const RoundStart& start) {
    if (const auto* save = std::get_if<LoadedSave>(&start)) {
        const Setup& setup = save->round.replay.recording.setup();
        return {setup, !setup.challenge.empty()};
    }
    if (const auto* race = std::get_if<GhostRace>(&start)) {
        RoundChoice choice{race->ghost.setup(), true};
        choice.setup.players.clear();
        return choice;
    }
    return std::get<RoundChoice>(start);
}

const storage::SavedRound* saved_round_in(const RoundStart& start) {
    const auto* save = std::get_if<LoadedSave>(&start);
    return save != nullptr ? &save->round : nullptr;
}

}  // namespace

CurrentRound::CurrentRound(Context& shared, RoundStart start)
    : LocalSource(shared, choice_for(start), saved_round_in(start)) {
    add(std::make_unique<StepLogger>(context, *this));
    add(std::make_unique<BestScore>(context, *this));
    add(is_match() ? std::make_unique<FastForward>(context, *this) : rewind_part(context, *this));
    if (runner().on_autopilot()) {
        add(autopilot_part(context, *this));
    }
    if (auto* race = std::get_if<GhostRace>(&start)) {
        add(ghost_part(context, *this, std::move(race->ghost)));
    }
    add(challenge_part(context, *this));
    autosaver_ = &add(std::make_unique<Autosaver>(context, *this, std::get_if<LoadedSave>(&start)));
    context.host.log(state(), true);
}

Next CurrentRound::menu(std::optional<gfx::Point> corner) {
    return Open{main_menu(context, corner)};
}

void CurrentRound::on_chosen() {
    if (state().phase == Phase::ready && (is_match() || runner().on_autopilot())) {
        start_or_pause();
    }
    autosaver_->note_change();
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
