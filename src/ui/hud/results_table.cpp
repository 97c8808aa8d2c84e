#include "ui/hud/results_table.hpp"

#include "snake/contest.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/nameplates.hpp"
#include "ui/snake/seat_snake.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// The cells of one row. `wins` is empty in a race.
struct ResultColumns {
    Rect rank;
    Rect look;
    Rect name;
    Rect wins;
    Rect points;

    ResultColumns(const Canvas& canvas, Rect row, const Rules& rules) {
        int x = row.x + canvas.px(4);
        const auto take = [&](int width) {
            x += width;
            return Rect{x - width, row.y, width, row.height};
        };
        const int points_width = canvas.px(68);
        const int wins_width = rules.versus == Versus::last_alive ? canvas.px(62) : 0;
        rank = take(canvas.px(26));
        look = take(canvas.px(82)).grown(-canvas.px(2));
        take(canvas.px(6));
        name = take(row.right() - canvas.px(10) - points_width - wins_width - x);
        wins = take(wins_width);
        points = take(points_width);
    }

    void draw_figures(Canvas& canvas, std::string_view won, std::string_view scored,
                      TextStyle style) const {
        if (!wins.empty()) {
            draw_line(canvas, won, wins, style, Align::right);
        }
        draw_line(canvas, scored, points, style, Align::right);
    }
};

void draw_result(Canvas& canvas, const State& state, int seat, const Nameplate& plate, Rect row) {
    const Theme& theme = canvas.theme();
    const bool won = winner(state) == seat;
    if (won || plate.local) {
        canvas.box({row.x, row.y + 1, row.width, row.height - 2},
                   won ? theme.accent : theme.text.with_alpha(32), theme.radius(canvas.px(8)));
    }
    const TextStyle style{canvas.px(15), won ? theme.panel : theme.text};
    const ResultColumns columns(canvas, row, state.rules);
    const Snake& snake = state.snakes[seat];
    draw_line(canvas, std::to_string(rank_of(state, seat)), columns.rank, style, Align::centre);
    draw_seat_snake(canvas, seat, columns.look);
    draw_line(canvas, plate.name, columns.name, style);
    columns.draw_figures(canvas, std::to_string(snake.wins), std::to_string(snake.score), style);
}

}  // namespace

void draw_results(Canvas& canvas, const Catalogue& text, const Card& card, const State& state,
                  std::span<const Nameplate> plates, Rect area) {
    const Theme& theme = canvas.theme();
    const auto seats = static_cast<int>(state.snakes.size());
    const int padding = canvas.px(10);
    const int title_height = canvas.px(36);
    const int caption_height = canvas.px(17);
    const int prompt_height = canvas.px(38);
    const int captions = 1 + (card.detail.empty() ? 0 : 1) + (card.footnote.empty() ? 0 : 1);
    const int frame = 2 * padding + title_height + captions * caption_height + prompt_height;
    const int row_height = std::min(canvas.px(32), (area.height - frame) / seats);
    const Rect panel = Rect::around(
        area.centre(), {std::min(canvas.px(430), area.width), frame + seats * row_height});
    draw_panel(canvas, panel);

    int y = panel.y + padding;
    const auto next_row = [&](int height) {
        y += height;
        return Rect{panel.x + padding, y - height, panel.width - 2 * padding, height};
    };
    const auto remark = [&](std::string_view words) {
        if (!words.empty()) {
            draw_line(canvas, words, next_row(caption_height), {canvas.px(12), theme.muted_text},
                      Align::centre);
        }
    };
    draw_line(canvas, card.title, next_row(title_height), {canvas.px(24), theme.accent},
              Align::centre);
    remark(card.detail);
    ResultColumns(canvas, next_row(caption_height), state.rules)
        .draw_figures(canvas, text["results.wins"], text["results.points"],
                      {canvas.px(10), theme.muted_text});
    for (const int seat : ranking(state)) {
        draw_result(canvas, state, seat, plates[seat], next_row(row_height));
    }
    draw_prompt(canvas, card.prompt, next_row(prompt_height).moved(0, canvas.px(2)).centre(),
                canvas.px(15));
    remark(card.footnote);
}

}  // namespace snake::ui
