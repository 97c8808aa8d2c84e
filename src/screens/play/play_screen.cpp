#include "screens/play/play_screen.hpp"

#include "levels/campaign.hpp"
#include "screens/play/step_sounds.hpp"
#include "snake/contest.hpp"
#include "ui/board/board_view.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;

PlayScreen::PlayScreen(Context& context, Opening opening)
    : context_(context), controls_(context.settings.keys) {
    set_up(std::move(opening));
}

void PlayScreen::open(Opening opening) {
    if (attempt_->keeper.set_aside(attempt_->match)) {
        context_.notices.confirm(context_.text["notice.set_aside"]);
    }
    set_up(std::move(opening));
    if (state().phase == Phase::ready && (is_match() || autopilot_)) {
        start();
    }
    attempt_->keeper.note(attempt_->match);
}

void PlayScreen::set_up(Opening opening) {
    ghost_.reset();
    if (auto* saved = std::get_if<Continue>(&opening)) {
        const bool assisted = saved->round.replay.assisted;
        begin(restored(std::move(saved->round)), assisted,
              saved->named ? std::nullopt : std::optional(saved->save));
        if (saved->named) {
            attempt_->keeper.note_slot(saved->save, attempt_->match);
        }
        choice_ = {setup(), !setup().challenge.empty()};
    } else {
        if (auto* race = std::get_if<Race>(&opening)) {
            ghost_.emplace(std::move(race->ghost));
        } else {
            choice_ = std::get<RoundChoice>(opening);
        }
        begin(fresh_round());
    }
    seating_ = Seating(is_match() ? setup().players : std::vector<std::string>{}, choice_.pads);
    autopilot_.reset();
    if (attempt_->match.on_autopilot()) {
        autopilot_.emplace(context_);
    }
    context_.host.log(state(), true);
}

Round PlayScreen::fresh_round() const {
    Setup next = ghost_ ? ghost_->setup() : choice_.setup;
    if (ghost_) {
        next.players.clear();
    } else if (!choice_.fixed_seed) {
        next.seed = context_.fresh_seed();
    }
    if (!counts_as_its_challenge(next, context_.host.date())) {
        next.challenge.clear();
    }
    return Round(next);
}

void PlayScreen::begin(Round round, bool assisted, std::optional<storage::SaveId> continues) {
    Keeper keeper(context_, round.recording().setup(), continues);
    const auto observer = [this](const match::RoundRunner& match, const Events& events) {
        observe(match, events);
    };
    attempt_ = Attempt{{std::move(round), observer, assisted}, std::move(keeper)};
    if (const auto number = levels::campaign_number(setup().challenge)) {
        attempt_->par = levels::campaign_level(*number).par;
    }
}

void PlayScreen::interrupt() {
    controls_.let_go();
    update_rewind();
    attempt_->countdown_end.reset();
    attempt_->match.pause();
}

void PlayScreen::resume() {
    if (is_finished()) {
        begin(fresh_round());
        context_.host.log(state(), true);
    }
    if (state().phase != Phase::paused) {
        return;
    }
    if (context_.settings.access.countdown || is_match()) {
        count_down();
    } else {
        attempt_->match.play(context_.now);
    }
}

void PlayScreen::start() {
    if (is_match()) {
        count_down();
    } else {
        attempt_->match.play(context_.now);
    }
}

void PlayScreen::count_down() {
    attempt_->countdown_end = context_.now + 3 * countdown_beat;
}

void PlayScreen::close() {
    attempt_->keeper.close(attempt_->match);
}

void PlayScreen::save_as(const std::string& name) {
    attempt_->keeper.save_as(name, attempt_->match);
}

storage::Category PlayScreen::category() const {
    const bool will_be_assisted = !has_ended(state().phase) &&
                                  (assists().step_by_step || assists().crash_grace || autopilot_);
    return storage::Category::of(setup(), attempt_->match.assisted() || will_be_assisted);
}

match::Assists PlayScreen::assists() const {
    if (is_match() || attempt_->match.on_autopilot()) {
        return {};
    }
    return {context_.settings.access.step_by_step, context_.settings.access.crash_grace};
}

void PlayScreen::observe(const match::RoundRunner& match, const Events& events) {
    attempt_->keeper.note(match);
    context_.host.log(match.state(), false);
    const bool too_fast = match.pace() > fastest_heard_pace && !has_ended(match.state().phase);
    if (too_fast) {
        return;
    }
    if (took_something(events)) {
        const bool compares = ghost_ && events.ate.any();
        attempt_->bursts.add(match.previous(), match.state(), context_.now,
                             compares ? ghost_->lead(match.state(), context_.text) : "");
    }
    play_sounds(context_.host, match.state(), events);
    if (has_ended(match.state().phase)) {
        attempt_->ended_at = context_.now;
    }
}

void PlayScreen::update_rewind() {
    if (attempt_->rewind && controls_.holds(Action::rewind)) {
        attempt_->rewind->update(context_.now);
    } else if (attempt_->rewind) {
        begin(attempt_->rewind->round(), true,
              attempt_->just_rewound ? std::optional(attempt_->keeper.id()) : std::nullopt);
        attempt_->just_rewound = true;
        attempt_->keeper.note(attempt_->match);
        context_.host.log(state(), true);
    }
}

void PlayScreen::update() {
    update_rewind();
    auto& [match, keeper, bursts, rewind, countdown_end, ended_at, par, just_rewound] = *attempt_;
    if (countdown_end && context_.now >= *countdown_end) {
        countdown_end.reset();
        match.play(context_.now);
    }
    if (autopilot_) {
        follow_autopilot_bar();
    } else {
        match.set_pace(only_bots_are_left() ? fastest_heard_pace : 1);
    }
    match.set_boost(controls_.holds(Action::boost));
    match.set_assists(assists());
    match.update(context_.now);
    just_rewound = just_rewound && state().phase == Phase::paused;
    keeper.update(match);
    score_to_beat_ = keeper.score_to_beat(category().assisted).value_or(score_to_beat_);
    if (ghost_) {
        ghost_->seek(rewind ? rewind->playhead().position() : match.position());
    }
}

bool PlayScreen::only_bots_are_left() const {
    return next_closing(state()) && !seating_.anyone_alive(state()) &&
           std::ranges::any_of(setup().players, is_local_person);
}

Duration PlayScreen::since_end() const {
    return has_ended(state().phase) ? context_.now - attempt_->ended_at : 0ms;
}

bool PlayScreen::animating() const {
    return attempt_->match.moving() || attempt_->countdown_end || attempt_->rewind ||
           attempt_->bursts.active(context_.now) ||
           (has_ended(state().phase) && since_end() < ui::daze_time);
}

}  // namespace snake::screens
