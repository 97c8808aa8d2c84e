#include "ui/hud/cards.hpp"

#include <utility>

#include "snake/contest.hpp"
#include "ui/easing.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/pose.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

void draw_stars(Canvas& canvas, gfx::Point centre, float triumph, int lit) {
    for (const int place : {-1, 1, 0}) {
        const int side = canvas.px(place == 0 ? 40 : 30);
        const float start = static_cast<float>(place + 1) / 4;
        const float growth = motion_of(canvas) == Motion::lively
                                 ? ramp(triumph, start, start + 0.5F)
                                 : std::ceil(triumph);
        const gfx::Point at{centre.x + place * canvas.px(42),
                            centre.y - (place == 0 ? canvas.px(3) : 0)};
        if (place + 1 >= lit) {
            canvas.icon("icons/no_star", at, place == 0 ? 32 : 24, canvas.theme().muted_text);
            continue;
        }
        canvas.sprite({"star",
                       {side, side},
                       canvas.theme().corners == Corners::round ? 15 * place : 0,
                       gfx::to_pixel(100 * growth + 70 * there_and_back(growth))},
                      gfx::Vec::of(at.x, at.y));
    }
}

void draw_title(Canvas& canvas, std::string_view name, gfx::Point centre) {
    const Theme& theme = canvas.theme();
    if (theme.has("title")) {
        canvas.picture("title", Rect::around(centre, {canvas.px(400), canvas.px(120)}));
        return;
    }
    const TextStyle style{canvas.px(84), theme.text, canvas.px(6)};
    canvas.text(name, {centre.x, centre.y + canvas.px(5)},
                {style.size, theme.outline, style.outline}, Align::centre);
    canvas.text(name, centre, style, Align::centre);
}

/// The cells of one row. `wins` is empty in a race.
struct ResultColumns {
    Rect rank;
    Rect sample;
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
        sample = take(canvas.px(82)).grown(-canvas.px(2));
        take(canvas.px(6));
        name = take(row.right() - canvas.px(10) - points_width - wins_width - x);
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
    draw_seat_snake(canvas, seat, columns.sample);
    draw_line(canvas, plate.name, columns.name, style);
    columns.draw_numbers(canvas, std::to_string(snake.wins), std::to_string(snake.score), style);
}

}  // namespace

void draw_countdown(Canvas& canvas, int count, Rect area, Rect keep_clear,
                    std::span<const Rect> others) {
    const Rect bounds = place_card({canvas.px(76), canvas.px(76)}, area, keep_clear, others);
    draw_panel(canvas, bounds);
    canvas.text(std::to_string(count), bounds.centre(), {canvas.px(46), canvas.theme().accent},
                Align::centre);
}

Rect place_card(gfx::Size size, Rect area, Rect keep_clear, std::span<const Rect> others) {
    const Rect centred = Rect::around(area.centre(), size);
    const auto cost = [&](Rect place) {
        const auto is_hidden = [place](Rect other) { return place.overlaps(other); };
        return std::pair(place.overlaps(keep_clear) ? place.intersection(keep_clear).height : 0,
                         std::ranges::count_if(others, is_hidden));
    };
    Rect best = centred;
    const int stride = std::max(area.height / 48, 1);
    for (int shift = stride; centred.y - shift >= area.y; shift += stride) {
        for (const Rect place : {centred.moved(0, -shift), centred.moved(0, shift)}) {
            best = cost(place) < cost(best) ? place : best;
        }
    }
    return best;
}

void draw_tag(Canvas& canvas, std::string_view words, Rect area, Rect keep_clear) {
    const TextStyle style{canvas.px(13), canvas.theme().text};
    Rect pill = Rect::around({area.centre().x, area.y + canvas.px(18)},
                             {canvas.text_width(words, style.size) + canvas.px(32), canvas.px(30)});
    if (pill.overlaps(keep_clear)) {
        pill.y = area.bottom() - canvas.px(3) - pill.height;
    }
    draw_panel(canvas, pill);
    canvas.text(words, pill.centre(), style, Align::centre);
}

void draw_card(Canvas& canvas, const Card& card, Rect area, Rect keep_clear,
               std::span<const Rect> others) {
    const Theme& theme = canvas.theme();
    const int prompt_size = canvas.px(16);
    const TextStyle title{canvas.px(30), theme.accent};
    const TextStyle detail{canvas.px(15), theme.muted_text};
    const TextStyle footnote{canvas.px(12), theme.muted_text};
    const int widest = std::max(
        {prompt_width(canvas, card.prompt, prompt_size), canvas.text_width(card.title, title.size),
         canvas.text_width(card.detail, detail.size),
         std::min(canvas.text_width(card.footnote, footnote.size), canvas.px(480))});
    const int width = std::min(widest + canvas.px(64), area.width);
    const int room = width - canvas.px(20);
    const std::vector notes = wrap(canvas, card.footnote, footnote.size, room);
    const int note_height = canvas.px(18);
    const int foot = static_cast<int>(notes.size()) * note_height;
    const Rect bounds = place_card({width, canvas.px(card.detail.empty() ? 112 : 136) + foot}, area,
                                   keep_clear, others);
    const int middle = bounds.centre().x;
    const auto line = [&](std::string_view text, int y, TextStyle style) {
        canvas.text(shorten(canvas, text, style.size, room), {middle, y}, style, Align::centre);
    };

    draw_panel(canvas, bounds);
    draw_stars(canvas, {middle, bounds.y - canvas.px(4)}, card.triumph, card.stars);
    line(card.title, bounds.y + canvas.px(34), title);
    line(card.detail, bounds.y + canvas.px(67), detail);
    draw_prompt(canvas, card.prompt, {middle, bounds.bottom() - foot - canvas.px(33)}, prompt_size);
    int y = bounds.bottom() - foot - canvas.px(3);
    for (const std::string& note : notes) {
        line(note, std::exchange(y, y + note_height), footnote);
    }
}

void draw_welcome(Canvas& canvas, std::string_view name, const Prompt& prompt, Rect area) {
    const gfx::Point centre = area.centre();
    const gfx::Point title{centre.x, area.y + area.height * 27 / 100};
    draw_title(canvas, name, title);

    const int size = canvas.px(19);
    const Rect pill =
        Rect::around({centre.x, area.y + area.height * 74 / 100},
                     {prompt_width(canvas, prompt, size) + canvas.px(52), canvas.px(56)});
    draw_panel(canvas, pill);
    draw_prompt(canvas, prompt, pill.centre(), size);
}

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
        .draw_numbers(canvas, text["results.wins"], text["results.points"],
                      {canvas.px(10), theme.muted_text});
    for (const int seat : ranking(state)) {
        draw_result(canvas, state, seat, plates[seat], next_row(row_height));
    }
    draw_prompt(canvas, card.prompt, next_row(prompt_height).moved(0, canvas.px(2)).centre(),
                canvas.px(15));
    remark(card.footnote);
}

}  // namespace snake::ui
