#include "app/likely_picture.hpp"

#include "ui/board/board_view.hpp"
#include "ui/hud/cards.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::app {

void draw_likely_picture(ui::Canvas& canvas, const ui::Catalogue& text, const Setup& setup) {
    const State state = initial_state(setup);
    const gfx::Rect area = ui::below_top_bar(canvas);
    ui::draw_top_bar(canvas, text, {.state = state, .score_to_beat = 0});
    ui::draw_board(canvas, {state, state}, ui::lay_out_board(canvas, state.grid.size(), area));
    ui::draw_welcome(canvas, text["name"], {text["card.start"], text["key.space"]}, area);
}

}  // namespace snake::app
