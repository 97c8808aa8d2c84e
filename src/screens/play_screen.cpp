#include "screens/play_screen.hpp"

#include "levels/campaign.hpp"
#include "screens/play_cards.hpp"
#include "screens/screens.hpp"
#include "screens/step_sounds.hpp"
#include "ui/board_view.hpp"
#include "ui/top_bar.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;
using ui::Sound;

namespace {

constexpr Duration countdown_beat = 600ms;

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
    context_.host.log(state(), true);
}

Round PlayScreen::fresh_round() const {
    Setup next = ghost_ ? ghost_->setup() : choice_.setup;
    if (!ghost_ && !choice_.fixed_seed) {
        next.seed = context_.host.random_number() >> 32U;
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
    if (state().phase != Phase::paused) {
        return;
    }
    if (context_.settings.access.countdown) {
        attempt_->countdown_end = context_.now + 3 * countdown_beat;
    } else {
        attempt_->match.play(context_.now);
    }
}

void PlayScreen::close() {
    attempt_->keeper.close(attempt_->match);
}

void PlayScreen::save_as(const std::string& name) {
    attempt_->keeper.save_as(name, attempt_->match);
}

storage::Category PlayScreen::category() const {
    const bool will_be_assisted =
        !has_ended(state().phase) && (assists().step_by_step || assists().crash_grace);
    return storage::Category::of(setup(), attempt_->match.assisted() || will_be_assisted);
}

match::Assists PlayScreen::assists() const {
    return {context_.settings.access.step_by_step, context_.settings.access.crash_grace};
}

void PlayScreen::observe(const match::Match& match, const Events& events) {
    attempt_->keeper.note(match);
    context_.host.log(match.state(), false);
    if (events.ate.any() || events.gained.any() || events.poisoned.any()) {
        const bool compares = ghost_ && events.ate.any();
        attempt_->bursts.add(match.previous(), match.state(), context_.now,
                             compares ? ghost_->lead(match.state(), context_.text) : "");
    }
    play_sounds(context_.host, match.state(), events);
    if (has_ended(match.state().phase)) {
        attempt_->ended_at = context_.now;
    }
}

Next PlayScreen::handle(const ui::Input& input) {
    if (asks_for_menu(input)) {
        return Open{main_menu(context_, {})};
    }
    if (const auto next = next_level(); next && asks_to_go_on(input)) {
        return NewRound{*next};
    }
    if (const auto* right_click = std::get_if<ui::RightClick>(&input)) {
        return Open{main_menu(context_, right_click->at)};
    }
    if (const auto* left_click = std::get_if<ui::Click>(&input)) {
        return click(left_click->at);
    }
    if (std::holds_alternative<ui::FocusLost>(input)) {
        interrupt();
    } else if (const auto action = controls_.take(input, state().phase)) {
        act(*action);
    }
    return Stay{};
}

/// In play the snake turns to the side that was clicked; otherwise a click does what the card says.
Next PlayScreen::click(gfx::Point at) {
    if (menu_button_.contains(at)) {
        return Open{main_menu(context_, gfx::Point{menu_button_.x, menu_button_.bottom()})};
    }
    // A steering click that comes just too late must not wipe the end away.
    const bool end_was_seen = since_end() > 450ms;
    if (const auto next = next_level(); next && end_was_seen) {
        return NewRound{*next};
    }
    if (state().phase == Phase::playing) {
        steer(turn_towards(at, state().snakes.front().head(),
                           attempt_->match.round().planned_heading(0), layout_));
    } else {
        act(end_was_seen ? Action::restart : Action::pause);
    }
    return Stay{};
}

std::optional<RoundChoice> PlayScreen::next_level() const {
    const int number = levels::campaign_number(setup().challenge).value_or(levels::campaign_length);
    if (state().phase != Phase::won || number == levels::campaign_length) {
        return std::nullopt;
    }
    return choice_of(levels::campaign_level(number + 1), {});
}

void PlayScreen::act(Action action) {
    if (const auto direction = ui::direction_of(action)) {
        steer(context_.settings.access.two_button_steering
                  ? two_button_turn(*direction, attempt_->match.round().planned_heading(0))
                  : *direction);
    } else if (action == Action::pause) {
        start_or_pause();
    } else if (action == Action::restart && has_ended(state().phase)) {
        begin(fresh_round());
        attempt_->match.play(context_.now);
    } else if (action == Action::rewind && state().phase == Phase::over && !attempt_->rewind) {
        attempt_->rewind.emplace(attempt_->match.round().recording(), context_.now);
    }
}

void PlayScreen::start_or_pause() {
    if (state().phase == Phase::ready) {
        attempt_->match.play(context_.now);
    } else if (state().phase == Phase::playing || attempt_->countdown_end) {
        attempt_->countdown_end.reset();
        attempt_->match.pause();
    } else {
        resume();
    }
}

void PlayScreen::steer(Direction direction) {
    attempt_->match.set_assists(assists());
    if (attempt_->match.steer(0, direction, context_.now)) {
        attempt_->keeper.note(attempt_->match);
        context_.host.play(Sound::turn);
    }
}

void PlayScreen::update_rewind() {
    if (attempt_->rewind && controls_.holds(Action::rewind)) {
        attempt_->rewind->update(context_.now);
    } else if (attempt_->rewind) {
        begin(attempt_->rewind->round(), true);
        attempt_->keeper.note(attempt_->match);
        context_.host.log(state(), true);
    }
}

void PlayScreen::update() {
    update_rewind();
    auto& [match, keeper, bursts, rewind, countdown_end, ended_at, par] = *attempt_;
    if (countdown_end && context_.now >= *countdown_end) {
        countdown_end.reset();
        match.play(context_.now);
    }
    match.set_boost(controls_.holds(Action::boost));
    match.set_assists(assists());
    match.update(context_.now);
    keeper.update(match);
    score_to_beat_ = keeper.score_to_beat(category().assisted).value_or(score_to_beat_);
    if (ghost_) {
        ghost_->seek(rewind ? rewind->playhead().position() : match.position());
    }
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
    const auto& [match, keeper, bursts, rewind, countdown_end, ended_at, par] = *attempt_;
    layout_ = ui::BoardLayout::fit(state().grid.size(),
                                   ui::below_top_bar(canvas).grown(-canvas.px(3)), canvas.px(10));
    menu_button_ = ui::menu_button_rect(canvas);
    const ui::Moment moment = rewind ? moment_of(rewind->playhead())
                                     : ui::Moment{match.previous(),
                                                  state(),
                                                  match.progress(),
                                                  since_end(),
                                                  {match.round().next_turn(0)}};

    ui::draw_top_bar(canvas, context_.text,
                     {moment.state, match.boosting(), category().assisted || rewind,
                      context_.settings.sound.muted, score_to_beat_});
    ui::draw_board(canvas, moment, layout_,
                   ghost_ ? std::optional(ghost_->moment()) : std::nullopt);
    bursts.draw(canvas, layout_, context_.now);
}

void PlayScreen::draw_card(ui::Canvas& canvas) const {
    if (attempt_->rewind) {
        return;
    }
    Standing standing{setup(),
                      attempt_->par,
                      state(),
                      since_end(),
                      std::nullopt,
                      attempt_->match.assisted(),
                      state().snakes.front().score > score_to_beat_};
    if (const auto end = attempt_->countdown_end) {
        standing.countdown = static_cast<int>((*end - context_.now - 1us) / countdown_beat) + 1;
    }
    draw_play_card(canvas, context_, standing, layout_);
}

}  // namespace snake::screens
