#include "screens/board/board_frame.hpp"

#include <algorithm>
#include <span>

#include "snake/contest.hpp"
#include "ui/board/warps_view.hpp"
#include "ui/easing.hpp"
#include "ui/hud/cards.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

/// Each living head, with room for its nameplate and its first steps.
std::vector<gfx::Rect> around_heads(const State& state, const ui::BoardLayout& layout) {
    std::vector<gfx::Rect> places;
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            places.push_back(layout.rect_of(snake.head()).grown(2 * layout.cell));
        }
    }
    return places;
}

/// The head with what lies just before and behind it.
gfx::Rect surroundings(const Snake& snake, const ui::BoardLayout& layout, int least_margin) {
    const int cells_ahead = snake.alive ? 2 : 0;
    return layout.rect_of(shifted(snake.head(), snake.heading, cells_ahead))
        .grown(std::max(3 * layout.cell, least_margin));
}

/// What a player needs to see before play goes on.
std::vector<gfx::Rect> worth_seeing(const State& state, const ui::BoardLayout& layout) {
    constexpr std::size_t most_of_a_kind = 8;
    std::vector<gfx::Rect> places = around_heads(state, layout);
    for (std::size_t index = 0; index < std::min(state.food.size(), most_of_a_kind); ++index) {
        places.push_back(layout.rect_of(state.food[index].cell));
    }
    if (state.phase == Phase::ready) {
        const std::vector ends = ui::warp_ends(state.grid);
        for (std::size_t index = 0; index < std::min(ends.size(), most_of_a_kind); ++index) {
            places.push_back(layout.rect_of({ends[index].cells.x, ends[index].cells.y}));
        }
    }
    return places;
}

/// 3, 2 or 1.
int countdown_digit(Duration left) {
    return std::clamp(static_cast<int>(3 * (left - 1us) / bout_countdown) + 1, 1, 3);
}

void draw_bout_result(ui::Canvas& canvas, const ui::Catalogue& text, const State& state,
                      std::span<const ui::Nameplate> plates, gfx::Rect area,
                      std::span<const gfx::Rect> heads) {
    const auto seat =
        static_cast<int>(std::ranges::find_if(state.snakes, &Snake::alive) - state.snakes.begin());
    const bool drawn = seat == std::ssize(state.snakes);
    const std::string words =
        drawn ? text["match.bout_drawn"] : text.format("match.bout_taken", plates[seat].name);
    const ui::TextStyle style{canvas.px(20), canvas.theme().accent};
    const int snake = drawn ? 0 : canvas.px(64);
    const int padding = canvas.px(18);
    const int width =
        std::min(canvas.text_width(words, style.size) + snake, area.width - 2 * padding);
    const gfx::Rect line =
        ui::place_card({width + 2 * padding, canvas.px(24) + 2 * padding}, area, {}, heads)
            .grown(-padding);
    ui::draw_panel(canvas, line.grown(padding));
    if (!drawn) {
        ui::draw_seat_snake(canvas, seat, {line.x, line.y, snake - canvas.px(10), line.height});
    }
    ui::draw_line(canvas, words, {line.x + snake, line.y, width - snake, line.height}, style);
}

/// The count before a bout, who took one, or the results.
void draw_match_card(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                     const ui::BoardLayout& layout) {
    const State& state = frame.moment.state;
    const gfx::Rect area = frame.board_area(canvas).grown(-canvas.px(8));
    if (has_ended(state.phase)) {
        const auto seat = winner(state);
        ui::Card card = frame.card;
        card.title =
            seat ? text.format("match.won_by", frame.plates[*seat].name) : text["match.drawn"];
        if (state.contest && state.contest->draws > 0) {
            card.detail = text.format("match.draws", state.contest->draws);
        }
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(frame.moment.since_end, 600ms, 900ms));
        ui::draw_results(canvas, text, card, state, frame.plates, area);
    } else if (state.contest && state.contest->stage == Contest::Stage::aftermath) {
        draw_bout_result(canvas, text, state, frame.plates, area, around_heads(state, layout));
    } else if (state.contest && state.contest->stage == Contest::Stage::countdown) {
        ui::draw_countdown(canvas, countdown_digit(state.contest->stage_ends - state.elapsed), area,
                           {}, around_heads(state, layout));
    }
}

}  // namespace

gfx::Rect BoardFrame::board_area(const ui::Canvas& canvas) const {
    gfx::Rect area = ui::below_top_bar(canvas);
    if (controls != nullptr) {
        area.height = controls->place(canvas).y - area.y;
    }
    return area;
}

ui::Moment moment_of(const match::Playhead& playhead) {
    return {playhead.previous(), playhead.state(), playhead.progress(), playhead.since_end()};
}

float triumph_at(const ui::Moment& moment) {
    return ui::ramp(moment.since_end, 400ms, 1200ms);
}

void draw_cards(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                const ui::BoardLayout& layout) {
    const State& state = frame.moment.state;
    const Snake& first = state.snakes.front();
    const bool ready = state.phase == Phase::ready;
    const bool waits = ready || state.phase == Phase::paused;
    const gfx::Rect area = frame.board_area(canvas).grown(-canvas.px(21));
    const gfx::Rect around_head = surroundings(first, layout, canvas.px(24));
    if (frame.countdown) {
        ui::draw_countdown(canvas, countdown_digit(*frame.countdown), area,
                           frame.is_match() ? gfx::Rect{} : around_head,
                           around_heads(state, layout));
    } else if (ready && frame.card.title.empty()) {
        ui::draw_welcome(canvas, text["name"], frame.card.prompt, area);
    } else if (waits) {
        // A level's start may need all the room that there is.
        ui::draw_card(canvas, frame.card, ready ? area.grown(canvas.px(15)) : area,
                      layout.rect_of(first.head()).grown(layout.cell), worth_seeing(state, layout));
    } else if (frame.is_match()) {
        draw_match_card(canvas, text, frame, layout);
    } else if (has_ended(state.phase)) {
        // The card waits for the crash to be seen; the key works at once.
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(frame.moment.since_end, 250ms, 450ms));
        ui::draw_card(canvas, frame.card, area, around_head);
    }
}

}  // namespace snake::screens
