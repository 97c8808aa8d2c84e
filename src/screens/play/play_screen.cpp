#include "screens/play/play_screen.hpp"

#include "core/versus/bouts.hpp"
#include "levels/campaign.hpp"
#include "levels/daily.hpp"
#include "screens/play/play_cards.hpp"
#include "screens/play/step_sounds.hpp"
#include "screens/versus/match_cards.hpp"
#include "ui/board/board_view.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;

namespace {

constexpr Duration countdown_beat = 600ms;
constexpr int fastest_heard_pace = 4;

/// Yesterday's daily may still be played, and a friend's replay may claim anything.
bool counts_as_its_challenge(const Setup& setup, formats::Date now) {
    const auto number = levels::campaign_number(setup.challenge);
    return setup.challenge.empty() ||
           setup == (number ? levels::campaign_level(*number).setup
                            : levels::daily_setup(std::chrono::floor<std::chrono::days>(now)));
}

Round restored(storage::SavedRound saved) {
    Round round(std::move(saved.replay.recording));
    round.play();
    for (const Direction direction : saved.queued) {
        round.press(0, direction);
    }
    round.pause();
    return round;
}

}  // namespace

Opening opening(Unfinished unfinished, const formats::Settings& settings) {
    if (unfinished) {
        return Continue{std::move(unfinished->second), unfinished->first};
    }
    return RoundChoice{{settings.rules()}};
}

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
        next.seed = context_.host.random_number() >> 32U;
    }
    if (!counts_as_its_challenge(next, context_.host.date())) {
        next.challenge.clear();
    }
    return Round(next);
}

void PlayScreen::begin(Round round, bool assisted, std::optional<storage::SaveId> continues) {
    Keeper keeper(context_, round.recording().setup(), continues);
    const auto observer = [this](const match::Match& match, const Events& events) {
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

void PlayScreen::observe(const match::Match& match, const Events& events) {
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

ui::Moment PlayScreen::moment() const {
    if (attempt_->rewind) {
        return moment_of(attempt_->rewind->playhead());
    }
    const match::Match& match = attempt_->match;
    ui::Moment live{match.previous(), state(), match.progress(), since_end()};
    for (int seat = 0; seat < setup().seats; ++seat) {
        live.next_turns[seat] = match.round().next_turn(seat);
    }
    return live;
}

Duration PlayScreen::since_end() const {
    return has_ended(state().phase) ? context_.now - attempt_->ended_at : 0ms;
}

bool PlayScreen::animating() const {
    return attempt_->match.moving() || attempt_->countdown_end || attempt_->rewind ||
           attempt_->bursts.active(context_.now) ||
           (has_ended(state().phase) && since_end() < ui::daze_time);
}

void PlayScreen::draw_board(ui::Canvas& canvas) {
    const match::Match& match = attempt_->match;
    gfx::Rect area = ui::below_top_bar(canvas);
    if (autopilot_) {
        area.height = autopilot_->place(canvas).y - area.y;
    }
    layout_ = ui::BoardLayout::fit(state().grid.size(), area.grown(-canvas.px(3)), canvas.px(10));
    menu_button_ = ui::menu_button_rect(canvas);
    const ui::Moment shown = moment();

    ui::draw_top_bar(canvas, context_.text,
                     {shown.state, match.boosting(), category().assisted || attempt_->rewind,
                      context_.settings.sound.muted, score_to_beat_});
    ui::draw_board(canvas, shown, layout_, ghost_ ? std::optional(ghost_->moment()) : std::nullopt);
    if (is_match()) {
        ui::draw_nameplates(canvas, shown, layout_, nameplates(setup(), context_));
    } else if (autopilot_ && match.on_autopilot() && autopilot_->shows_plan() &&
               !has_ended(state().phase)) {
        ui::draw_plan(canvas, shown, layout_, match.crew().at(0)->plan());
    }
    attempt_->bursts.draw(canvas, layout_, context_.now);
    if (autopilot_) {
        autopilot_->draw(canvas);
    }
}

void PlayScreen::draw_card(ui::Canvas& canvas) const {
    if (attempt_->rewind) {
        ui::draw_tag(canvas, context_.text["card.rewinding"], ui::below_top_bar(canvas));
        return;
    }
    if (is_match() && (state().phase == Phase::playing || has_ended(state().phase))) {
        draw_match_card(
            canvas, context_.text, moment(), layout_, nameplates(setup(), context_),
            {.prompt = {context_.text["match.rematch"], context_.prompt_label(Action::restart)}});
        if (only_bots_are_left()) {
            ui::draw_tag(canvas, context_.text.format("match.out", fastest_heard_pace),
                         ui::below_top_bar(canvas));
        }
        return;
    }
    Standing standing{setup(),
                      attempt_->par,
                      state(),
                      since_end(),
                      std::nullopt,
                      attempt_->match.assisted(),
                      state().snakes.front().score > score_to_beat_ &&
                          (score_to_beat_ > 0 || !attempt_->match.assisted()),
                      can_rewind(),
                      assists().step_by_step,
                      ghost_ ? std::optional(ghost_->score()) : std::nullopt};
    if (const auto end = attempt_->countdown_end) {
        standing.countdown = static_cast<int>((*end - context_.now - 1us) / countdown_beat) + 1;
    }
    draw_play_card(canvas, context_, standing, layout_);
}

}  // namespace snake::screens
