#include "ui/hud/standings.hpp"

#include "match/round_kinds.hpp"
#include "snake/contest.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

constexpr float standings_head = 17;
constexpr float standings_row = 28;

/// The cells of one row. `wins` is empty in a race.
struct ResultColumns {
    Rect rank;
    Rect sample;
    Rect name;
    Rect wins;
    Rect points;

    ResultColumns(const Canvas& canvas, Rect row, const Standings& standings, float zoom) {
        const auto px = [&](float units) { return canvas.px(units * zoom); };
        int x = row.x + px(2);
        const auto take = [&](int width) {
            x += width;
            return Rect{x - width, row.y, width, row.height};
        };
        const int points_width = px(60);
        const int wins_width = standings.wins_caption.empty() ? 0 : px(54);
        rank = take(px(24));
        sample = take(px(70)).grown(-px(3));
        take(px(6));
        name = take(row.right() - px(10) - points_width - wins_width - x);
        wins = take(wins_width);
        points = take(points_width);
    }

    void draw_numbers(Canvas& canvas, std::string_view won, std::string_view scored,
                      TextStyle style) const {
        if (!wins.empty()) {
            draw_line(canvas, won, wins, style, Align::right);
        }
        draw_line(canvas, scored, points, style, Align::right);
    }
};

void draw_standing(Canvas& canvas, const Standings& standings, const Standings::Row& row,
                   Rect place, float zoom) {
    const Theme& theme = canvas.theme();
    if (row.won || row.plate.local) {
        canvas.box({place.x, place.y + 1, place.width, place.height - 2},
                   row.won ? theme.accent.with_alpha(56) : theme.button(),
                   theme.radius(canvas.px(8)));
    }
    const TextStyle style{canvas.px(15 * zoom), row.won ? theme.accent : theme.text};
    const ResultColumns columns(canvas, place, standings, zoom);
    if (row.rank) {
        draw_line(canvas, std::to_string(*row.rank), columns.rank, style, Align::centre);
    }
    draw_seat_snake(canvas, row.seat, columns.sample);
    draw_line(canvas, row.plate.name, columns.name, style);
    const TextStyle small{canvas.px(10 * zoom), theme.muted_text};
    const int left = columns.name.x + canvas.text_width(row.plate.name, style.size) + small.size;
    if (!row.plate.strength.empty() &&
        left + canvas.text_width(row.plate.strength, small.size) <= columns.name.right()) {
        canvas.text(row.plate.strength, {left, place.centre().y + small.size / 6}, small);
    }
    columns.draw_numbers(canvas, std::to_string(row.wins),
                         starred(std::to_string(row.points), row.plate.stand_in_points), style);
}

}  // namespace

Standings standings_of(const State& state, std::span<const Nameplate> plates,
                       const Catalogue& text) {
    Standings standings{
        .wins_caption = state.rules.versus == Versus::last_alive ? text["results.wins"] : "",
        .points_caption = text["results.points"]};
    for (const int seat : ranking(state)) {
        const Snake& snake = state.snakes[seat];
        const auto rank =
            match::is_co_op(state.rules) ? std::nullopt : std::optional(rank_of(state, seat));
        standings.rows.push_back(
            {rank, seat, plates[seat], snake.wins, snake.score, is_winner(state, seat)});
    }
    return standings;
}

gfx::Size standings_size(const Canvas& canvas, const Standings& standings, float zoom) {
    if (standings.rows.empty()) {
        return {};
    }
    return {canvas.px(360 * zoom),
            canvas.px(standings_head * zoom) +
                static_cast<int>(standings.rows.size()) * canvas.px(standings_row * zoom)};
}

void draw_standings(Canvas& canvas, const Standings& standings, Rect area, float zoom) {
    if (standings.rows.empty()) {
        return;
    }
    Rect place{area.x, area.y, area.width, canvas.px(standings_head * zoom)};
    ResultColumns(canvas, place, standings, zoom)
        .draw_numbers(canvas, standings.wins_caption, standings.points_caption,
                      {canvas.px(10 * zoom), canvas.theme().muted_text});
    for (const Standings::Row& row : standings.rows) {
        place = {area.x, place.bottom(), area.width, canvas.px(standings_row * zoom)};
        draw_standing(canvas, standings, row, place, zoom);
    }
}

}  // namespace snake::ui
