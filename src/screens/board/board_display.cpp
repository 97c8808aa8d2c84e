#include "screens/board/board_display.hpp"

#include <algorithm>

#include "snake/queries.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/ending_view.hpp"
#include "ui/board/scenery.hpp"
#include "ui/easing.hpp"
#include "ui/hud/card_placer.hpp"
#include "ui/hud/signs.hpp"

namespace snake::screens {
namespace {

constexpr std::chrono::milliseconds best_flash_time{700};

std::vector<gfx::Vec> faces_in(const ui::Canvas& canvas, const ui::Moment& moment,
                               const ui::BoardLayout& layout) {
    std::vector<gfx::Vec> faces;
    for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
        faces.push_back(ui::face_of(canvas, moment, seat, layout));
        if (moment.state.rules.modes.has(Mode::mirror)) {
            faces.push_back(layout.half_turned(faces.back()));
        }
    }
    return faces;
}

}  // namespace

void BoardDisplay::show(const StepFeedback& step, const State& state) {
    if (step.begins_round) {
        bursts_ = {};
        arrivals_ = {};
        flash_ends_ = {};
        ring_lifted_.reset();
    }
    if (step.passes_best) {
        flash_ends_ = now_ + best_flash_time;
    }
    bursts_.add(step.events, state, now_, step.remark);
}

bool BoardDisplay::animating() const {
    return bursts_.active(now_) || arrivals_.active(now_) || best_flash() > 0;
}

float BoardDisplay::best_flash() const {
    return ui::ramp(flash_ends_ - now_, {}, best_flash_time);
}

const State* BoardDisplay::still_state(const BoardFrame& frame) {
    if (!shows_bout_result(frame.moment)) {
        ring_lifted_.reset();
    } else if (!ring_lifted_ || ring_lifted_->steps != frame.moment.state.steps) {
        ring_lifted_ = with_ring_lifted(frame.moment);
    }
    return frame.stilled == nullptr && ring_lifted_ ? &*ring_lifted_ : frame.stilled;
}

/// Only the players here are shaken by their crashes and cheered for their wins.
void BoardDisplay::draw_lively_board(ui::Canvas& canvas, const BoardFrame& frame) {
    const State* const still = still_state(frame);
    ui::Moment moment =
        still != nullptr ? ui::Moment{*still, *still, 1, frame.moment.since_end} : frame.moment;
    moment.bites = bursts_.bites(now_);
    moment.arrivals = arrivals_.watch(moment, now_);
    for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
        moment.rivals[seat] = frame.has_rivals() && !frame.plates[seat].local;
    }
    const auto for_each_own_seat = [&moment](auto visit) {
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (!moment.rivals[seat]) {
                visit(seat);
            }
        }
    };
    ui::BoardLayout layout = board();
    if (frame.shakes) {
        for_each_own_seat(
            [&](std::size_t seat) { layout = ui::shaken(canvas, layout, moment, seat); });
    }
    ui::draw_board(canvas, moment, layout, frame.ghost);
    ui::draw_fringe(canvas, moment.state.rules.edges, layout);
    for_each_own_seat([&](std::size_t seat) { ui::draw_confetti(canvas, moment, seat, layout); });
}

void BoardDisplay::draw_board(ui::Canvas& canvas, const BoardFrame& frame) {
    scenery_ = frame.scenery;
    const ui::Canvas::InScenery place(canvas, scenery_);
    ui::dress_seats(canvas, frame.plates);
    layout_ = ui::lay_out_hud(canvas, frame.moment.state, frame.board_area(canvas));
    ui::draw_scenery(canvas);
    draw_lively_board(canvas, frame);
    if (frame.has_rivals()) {
        ui::draw_nameplates(canvas, frame.moment, board(), frame.plates, layout_.clear);
    } else if (!frame.route.empty()) {
        ui::draw_route(canvas, frame.moment, board(), frame.route);
    }
    if (bursts_.active(now_)) {
        bursts_.draw(canvas, board(), now_, faces_in(canvas, frame.moment, board()));
    }
}

void BoardDisplay::draw_overlay(ui::Canvas& canvas, const BoardFrame& frame,
                                std::optional<std::size_t> focus) {
    // Snakes take colours that stand out from the ground, and their numbers must have the same.
    const ui::Canvas::InScenery place(canvas, scenery_);
    if (frame.controls != nullptr) {
        frame.controls->draw(canvas);
    }
    menu_button_ = ui::draw_hud(canvas, text_, frame.hud(best_flash()), layout_);
    cards_ = frame.shows_cards ? draw_cards(canvas, text_, frame, layout_, menu_button_, focus)
                               : DrawnCards{};
    tag_ = {};
    if (!frame.tag.empty()) {
        tag_ =
            ui::draw_tag(canvas, {frame.tag, frame.tag_key}, board().rect.centre().x, layout_.clear,
                         frame.tag_avoids ? board().rect_of(*frame.tag_avoids) : gfx::Rect{});
    }
}

ui::NoticeRoom BoardDisplay::notice_room(const State& state) const {
    ui::NoticeRoom room{layout_.clear, board().rect.centre().x, cards_.panels};
    room.keep_off.insert(room.keep_off.end(), {tag_, menu_button_});
    for (const Cell head : ui::heads_of(state)) {
        room.keep_off.push_back(board().rect_of(head).grown(board().cell));
    }
    // Where fog hides the food, a notice must not give it away.
    const std::size_t most_sought = sight_radius(state) ? 0 : 16;
    for (const Cell cell : ui::sought_cells(state, most_sought)) {
        room.keep_off.push_back(board().rect_of(cell));
    }
    return room;
}

}  // namespace snake::screens
