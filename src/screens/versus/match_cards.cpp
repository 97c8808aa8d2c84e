#include "screens/versus/match_cards.hpp"

#include "screens/describe.hpp"
#include "snake/contest.hpp"
#include "ui/easing.hpp"
#include "ui/hud/results_table.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/nameplates.hpp"
#include "ui/snake/seat_snake.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;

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

}  // namespace

std::vector<gfx::Rect> around_heads(const State& state, const ui::BoardLayout& layout) {
    std::vector<gfx::Rect> places;
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            places.push_back(layout.rect_of(snake.head()).grown(2 * layout.cell));
        }
    }
    return places;
}

void draw_match_card(ui::Canvas& canvas, const ui::Catalogue& text, const ui::Moment& moment,
                     const ui::BoardLayout& layout, std::span<const ui::Nameplate> plates,
                     ui::Card foot) {
    const State& state = moment.state;
    const gfx::Rect area = ui::below_top_bar(canvas).grown(-canvas.px(8));
    if (has_ended(state.phase)) {
        const auto seat = winner(state);
        foot.title = seat ? text.format("match.won_by", plates[*seat].name) : text["match.drawn"];
        if (state.contest && state.contest->draws > 0) {
            foot.detail = dotted({foot.detail, text.format("match.draws", state.contest->draws)});
        }
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(moment.since_end, 600ms, 900ms));
        ui::draw_results(canvas, text, foot, state, plates, area);
    } else if (state.contest && state.contest->stage == Contest::Stage::aftermath) {
        draw_bout_result(canvas, text, state, plates, area, around_heads(state, layout));
    } else if (state.contest && state.contest->stage == Contest::Stage::countdown) {
        const auto left = state.contest->stage_ends - state.elapsed;
        ui::draw_countdown(canvas, static_cast<int>(3 * (left - 1us) / bout_countdown) + 1, area,
                           {}, around_heads(state, layout));
    }
}

}  // namespace snake::screens
