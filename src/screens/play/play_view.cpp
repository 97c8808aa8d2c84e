// What the play screen draws.

#include "screens/play/play_cards.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/versus/match_cards.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/route_view.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;

ui::Moment PlayScreen::moment() const {
    if (attempt_->rewind) {
        return moment_of(attempt_->rewind->playhead());
    }
    const match::RoundRunner& match = attempt_->match;
    ui::Moment live{match.previous(), state(), match.progress(), since_end()};
    for (int seat = 0; seat < setup().seats; ++seat) {
        live.next_turns[seat] = match.round().next_turn(seat);
    }
    return live;
}

void PlayScreen::draw_board(ui::Canvas& canvas) {
    const match::RoundRunner& match = attempt_->match;
    gfx::Rect area = ui::below_top_bar(canvas);
    if (autopilot_) {
        area.height = autopilot_->place(canvas).y - area.y;
    }
    layout_ = ui::lay_out_board(canvas, state().grid.size(), area);
    menu_button_ = ui::menu_button_rect(canvas);
    const ui::Moment shown = moment();

    const std::vector plates =
        is_match() ? nameplates(setup(), context_) : std::vector<ui::Nameplate>{};
    ui::draw_top_bar(canvas, context_.text,
                     {.state = shown.state,
                      .boosting = match.boosting(),
                      .assisted = category().assisted || attempt_->rewind,
                      .muted = context_.settings.sound.muted,
                      .score_to_beat = score_to_beat_,
                      .menu_key = context_.menu_label(),
                      .own_seats = local_seats(plates)});
    ui::draw_board(canvas, shown, layout_, ghost_ ? std::optional(ghost_->moment()) : std::nullopt);
    if (is_match()) {
        ui::draw_nameplates(canvas, shown, layout_, plates);
    } else if (autopilot_ && match.on_autopilot() && autopilot_->shows_plan() &&
               !has_ended(state().phase)) {
        ui::draw_plan(canvas, shown, layout_, match.bots().at(0)->plan());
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
            const Cell crash = state().snakes[seating_.lone_person().value_or(0)].head();
            ui::draw_tag(canvas, context_.text.format("match.out", fastest_heard_pace),
                         ui::below_top_bar(canvas), layout_.rect_of(crash));
        }
        return;
    }
    const bool assisted = attempt_->match.assisted();
    const bool beats_best = state().snakes.front().score > score_to_beat_;
    Standing standing{.setup = setup(),
                      .par = attempt_->par,
                      .state = state(),
                      .since_end = since_end(),
                      .assisted = assisted,
                      .record = beats_best && (score_to_beat_ > 0 || !assisted),
                      .can_rewind = can_rewind(),
                      .step_by_step = assists().step_by_step,
                      .ghost_score = ghost_ ? std::optional(ghost_->score()) : std::nullopt};
    if (const auto end = attempt_->countdown_end) {
        standing.countdown = static_cast<int>((*end - context_.now - 1us) / countdown_beat) + 1;
    }
    draw_play_card(canvas, context_, standing, layout_);
}

}  // namespace snake::screens
