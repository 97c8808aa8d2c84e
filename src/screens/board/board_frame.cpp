#include "screens/board/board_frame.hpp"

#include <algorithm>

#include "match/round_kinds.hpp"
#include "screens/describe.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"
#include "ui/hud/signs.hpp"
#include "ui/snake/pose.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

/// 3, 2 or 1.
int countdown_digit(Duration left) {
    return std::clamp(static_cast<int>(3 * (left - 1us) / bout_countdown) + 1, 1, 3);
}

/// Draws what lies over the board, and notes where.
class CardPainter {
public:
    CardPainter(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                const ui::HudLayout& layout, gfx::Rect menu_button)
        : canvas_(canvas),
          text_(text),
          frame_(frame),
          board_(layout.board.rect),
          area_(layout.clear.grown(-canvas.px(6))),
          placer_(canvas, state_, layout.board) {
        placer_.keep_off(menu_button);
    }

    DrawnCards countdown(Duration left) {
        return {
            {ui::draw_countdown(canvas_, countdown_digit(left), placer_, board_.centre(), area_)}};
    }

    DrawnCards start_prompt() {
        DrawnCards drawn;
        if (frame_.is_first_screen) {
            drawn.panels.push_back(ui::draw_logo(canvas_, text_["name"], placer_, board_, area_));
        }
        drawn.panels.push_back(
            ui::draw_start_prompt(canvas_, frame_.card.prompt, placer_, board_, area_));
        return drawn;
    }

    /// With the frame's choices as its buttons.
    DrawnCards card(ui::Card shown, std::optional<std::size_t> focus) {
        shown.focus = focus;
        for (const CardChoice& choice : frame_.choices) {
            shown.buttons.push_back(choice.button);
        }
        ui::CardLayout layout = ui::draw_card(canvas_, shown, placer_, board_.centre(), area_);
        return {{layout.panel}, std::move(layout.buttons)};
    }

    DrawnCards result(std::optional<std::size_t> focus) {
        ui::Card shown = frame_.card;
        shown.age = frame_.result_age();
        if (match::is_match(state_)) {
            add_outcome(shown);
            add_stand_in_note(shown);
            shown.standings = ui::standings_of(state_, frame_.plates, text_);
        }
        return card(std::move(shown), focus);
    }

    DrawnCards bout_result() {
        const auto survivor = std::ranges::find_if(state_.snakes, &Snake::alive);
        std::optional<int> seat;
        if (survivor != state_.snakes.end()) {
            seat = static_cast<int>(survivor - state_.snakes.begin());
        }
        const std::string words =
            seat ? text_.format("match.bout_taken", frame_.side_name(*seat, text_))
                 : text_["match.bout_drawn"];
        return {{ui::draw_bout_result(canvas_, words, seat, placer_, board_.centre(), area_)}};
    }

private:
    void add_outcome(ui::Card& card) const {
        const bool is_called_off = state_.contest && state_.contest->called_off;
        if (match::is_co_op(state_.rules)) {
            card.title = is_called_off ? text_["match.called_off"] : card.title;
            // That, or a record, may have the title already.
            (card.title.empty() ? card.title : card.detail) =
                text_.format("match.together", shared_score(state_, 0));
        } else if (const auto seat = winner(state_)) {
            card.title = text_.format("match.won_by", frame_.side_name(*seat, text_));
        } else {
            card.title = text_[is_called_off ? "match.called_off" : "match.drawn"];
        }
        if (state_.contest && state_.contest->draws > 0) {
            card.detail = text_.format("match.draws", state_.contest->draws);
        } else if (state_.rules.versus == Versus::score_race) {
            card.detail = team_scores();
        }
    }

    std::string team_scores() const {
        std::string words;
        std::optional<int> last_team;
        for (const int seat : ranking(state_)) {
            if (std::exchange(last_team, team_of(state_, seat)) != team_of(state_, seat)) {
                words =
                    dotted({words, text_.format("common.labelled", frame_.side_name(seat, text_),
                                                shared_score(state_, seat))});
            }
        }
        return words;
    }

    void add_stand_in_note(ui::Card& card) const {
        std::string words;
        for (const ui::Nameplate& plate : frame_.plates) {
            if (plate.stand_in_points > 0) {
                words = dotted(
                    {words, text_.format("common.labelled", plate.name, plate.stand_in_points)});
            }
        }
        if (!words.empty()) {
            card.more_notes.push_back(text_.format("match.by_stand_ins", words));
        }
    }

    ui::Canvas& canvas_;
    const ui::Catalogue& text_;
    const BoardFrame& frame_;
    const State& state_ = frame_.moment.state;
    gfx::Rect board_;
    gfx::Rect area_;
    ui::CardPlacer placer_;
};

}  // namespace

gfx::Rect BoardFrame::board_area(const ui::Canvas& canvas) const {
    gfx::Rect area = canvas.bounds();
    if (controls != nullptr) {
        area.height = controls->place(canvas).y - area.y;
    }
    return area;
}

std::string BoardFrame::side_name(int seat, const ui::Catalogue& text) const {
    const auto team = team_of(moment.state, seat);
    return team ? team_name(*team, text) : plates.at(seat).name;
}

ui::Hud BoardFrame::hud(float best_flash) const {
    return {.state = moment.state,
            .plates = plates,
            .shows_numbers = !is_first_screen,
            .score_to_beat = score_to_beat,
            .best_flash = best_flash,
            .par = par,
            .ghost = ghost_lead,
            .next_medal = next_medal,
            .splits = splits,
            .trial = trial,
            .keys = keys,
            .boosting = boosting,
            .assisted = assisted,
            .muted = muted,
            .heading = heading,
            .heading_is_button = heading_is_button,
            .menu_key = menu_key};
}

ui::Card::Button again_button(std::string_view label_key, const Context& context) {
    return {context.text[label_key], "icons/restart",
            context.pad ? "" : context.prompt_label(ui::Action::restart)};
}

Duration result_delay(const State& state) {
    if (match::is_match(state)) {
        return 1s;
    }
    if (was_finished(state)) {
        return 0ms;
    }
    if (state.phase != Phase::won) {
        return ui::crash_time;
    }
    const bool is_full = state.snakes.front().length() >= state.open_cells;
    return is_full ? 1600ms : 1s;
}

bool is_ending_in_motion(const State& state, Duration since_end) {
    return has_ended(state.phase) &&
           since_end < std::max(ui::daze_time, result_delay(state) + ui::card_at_rest);
}

ui::Moment moment_of(const match::Playhead& playhead) {
    return {playhead.previous(), playhead.state(), playhead.progress(), playhead.since_end()};
}

bool shows_bout_result(const ui::Moment& moment) {
    const State& state = moment.state;
    if (!state.contest || state.contest->stage != Contest::Stage::aftermath) {
        return false;
    }
    const Duration last_crash = std::ranges::max(state.snakes, {}, &Snake::since).since;
    return state.elapsed - last_crash + moment.since_end >= ui::crash_time;
}

std::optional<State> with_ring_lifted(const ui::Moment& moment) {
    if (!shows_bout_result(moment)) {
        return std::nullopt;
    }
    State open = moment.state;
    open.grid = open.contest->arena;
    open.contest->hardening.clear();
    for (const Piece& piece : open.pieces) {
        open.grid[piece.cell] = moment.state.grid[piece.cell];
    }
    return open;
}

DrawnCards draw_cards(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                      const ui::HudLayout& layout, gfx::Rect menu_button,
                      std::optional<std::size_t> focus) {
    const State& state = frame.moment.state;
    const auto painter = [&] { return CardPainter(canvas, text, frame, layout, menu_button); };
    if (frame.countdown) {
        return painter().countdown(*frame.countdown);
    }
    if (state.phase == Phase::ready && frame.card.title.empty()) {
        return painter().start_prompt();
    }
    if (state.phase == Phase::ready || state.phase == Phase::paused) {
        return painter().card(frame.card, focus);
    }
    if (has_ended(state.phase)) {
        return frame.result_age() >= 0ms ? painter().result(focus) : DrawnCards{};
    }
    if (shows_bout_result(frame.moment)) {
        return painter().bout_result();
    }
    if (state.contest && state.contest->stage == Contest::Stage::countdown) {
        return painter().countdown(state.contest->stage_ends - state.elapsed);
    }
    return {};
}

}  // namespace snake::screens
