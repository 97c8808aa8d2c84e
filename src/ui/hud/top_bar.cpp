#include "ui/hud/top_bar.hpp"

#include <algorithm>
#include <vector>

#include "match/round_kinds.hpp"
#include "ui/hud/readings.hpp"
#include "ui/hud/trial_views.hpp"
#include "ui/snake/snake_view.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// Readings side by side, most of them a caption above a value.
class BarRow {
public:
    BarRow(Canvas& canvas, const Catalogue& text, const Hud& hud)
        : canvas_(canvas), text_(text), hud_(hud) {}

    int width_of(const Reading& reading) const {
        switch (reading.kind) {
            case Reading::Kind::powers:
            case Reading::Kind::fruits: return canvas_.px(92);
            case Reading::Kind::modes:
                return (std::min(modes().count(), most_mode_icons) + 1) / 2 * icon_pitch() + gap();
            case Reading::Kind::words:
                return picture_width(reading) +
                       std::max(canvas_.text_width(reading.value, words_size()), canvas_.px(104)) +
                       gap();
            case Reading::Kind::splits:
                return split_cell_width(canvas_, text_, hud_.splits) + canvas_.px(2);
            case Reading::Kind::bests: return bests_width(canvas_, text_, trial_) + gap();
            case Reading::Kind::keys: return canvas_.px(49) + gap();
            case Reading::Kind::number: break;
        }
        return picture_width(reading) + number_width(reading) +
               (has_gauge(reading) ? canvas_.px(56) : 0) + gap();
    }

    /// Only the splits can use more: for as many of the others as `spare` holds.
    int width_of(const Reading& reading, int spare) const {
        if (reading.kind != Reading::Kind::splits) {
            return width_of(reading);
        }
        const int cell = split_cell_width(canvas_, text_, hud_.splits);
        return width_of(reading) +
               cell * std::min(spare / cell, static_cast<int>(hud_.splits.size()) - 1);
    }

    void draw(const Reading& reading, Rect place) const {
        const Theme& theme = canvas_.theme();
        const Snake& snake = hud_.state.snakes.front();
        if (reading.picture) {
            const int side = canvas_.px(28);
            reading.picture(canvas_,
                            {place.x - canvas_.px(4), place.centre().y - side / 2, side, side});
            place.x += picture_width(reading);
        }
        const Rect pictures{place.x, place.y + canvas_.px(6), place.width - gap(), place.height};
        const gfx::Point value{place.x, place.y + canvas_.px(27)};
        switch (reading.kind) {
            case Reading::Kind::powers: draw_powers(canvas_, snake, pictures); return;
            case Reading::Kind::fruits: draw_fruit_counts(canvas_, snake, pictures); return;
            case Reading::Kind::modes: draw_modes(place); return;
            case Reading::Kind::splits: draw_split_row(canvas_, text_, hud_.splits, place); return;
            case Reading::Kind::bests:
                draw_bests(canvas_, text_, trial_,
                           {place.x, place.y, pictures.width, place.height});
                return;
            case Reading::Kind::keys:
                draw_steering_keys(
                    canvas_, hud_.keys.value_or(0),
                    {place.x, place.y + canvas_.px(5), pictures.width, canvas_.px(34)});
                return;
            case Reading::Kind::words:
                canvas_.text(reading.value, value,
                             {words_size(), reading.stands_out ? theme.accent : theme.text});
                break;
            case Reading::Kind::number: draw_value(canvas_, reading, value, value_size()); break;
        }
        draw_caption(canvas_, reading, {place.x, place.y + canvas_.px(10)}, caption_size());
        if (has_gauge(reading)) {
            draw_gauge(canvas_,
                       {place.x + number_width(reading) + canvas_.px(6), value.y - canvas_.px(3),
                        canvas_.px(48), canvas_.px(6)},
                       *reading.gauge);
        }
    }

private:
    static constexpr int most_mode_icons = 6;

    int gap() const { return canvas_.px(!match::is_match(hud_.state) ? 14 : 8); }
    int icon_pitch() const { return canvas_.px(17); }
    int caption_size() const { return canvas_.px(9.5F); }
    int value_size() const { return canvas_.px(20); }
    int words_size() const { return canvas_.px(14); }
    Modes modes() const { return hud_.state.rules.modes; }

    int picture_width(const Reading& reading) const { return reading.picture ? canvas_.px(30) : 0; }

    /// A match needs the room for its seats, a trial for its times, and a medal for its own gauge.
    bool has_gauge(const Reading& reading) const {
        const bool gives_way = hud_.next_medal && reading.caption != hud_.next_medal->name;
        return reading.gauge && !match::is_match(hud_.state) && !hud_.trial && !gives_way;
    }

    /// A count towards a limit has room for two digits, so that its tenth moves nothing.
    int number_width(Reading reading) const {
        if (!reading.limit.empty() && reading.gauge && reading.value.size() == 1) {
            reading.value = "00";
        }
        return std::max({caption_width(canvas_, reading, caption_size()),
                         value_width(canvas_, reading, value_size()),
                         canvas_.px(reading.limit.empty() ? 38 : 58)});
    }

    /// In two rows, unless there is only one.
    void draw_modes(Rect place) const {
        const int pitch = icon_pitch();
        const int top = place.centre().y - (modes().count() > 1 ? pitch / 2 : 0);
        draw_mode_icons(canvas_, modes(), most_mode_icons, [&](int index) {
            return gfx::Point{place.x + index / 2 * pitch + pitch / 2, top + index % 2 * pitch};
        });
    }

    Canvas& canvas_;
    const Catalogue& text_;
    const Hud& hud_;
    TrialClock trial_ = hud_.trial.value_or(TrialClock{});
};

/// The name over the snake and its tally; with room to spare, the snake beside the two.
void draw_bar_seat(Canvas& canvas, const Hud& hud, const Contender& contender, Rect place) {
    const int seat = contender.seat;
    const Theme& theme = canvas.theme();
    const Snake& snake = hud.state.snakes[seat];
    const Nameplate& plate = hud.plates[seat];
    const bool roomy = place.width >= canvas.px(108);
    const int gap = canvas.px(roomy ? 6 : 2);
    const Rect sample =
        roomy ? Rect{place.x, place.y + canvas.px(10), canvas.px(52), canvas.px(22)}
              : Rect{place.x, place.y + canvas.px(20), place.width * 11 / 20, canvas.px(16)};
    const int beside = sample.right() + gap;
    const int name_left = roomy ? beside : place.x;
    const Rect name{name_left, place.y + canvas.px(4), place.right() - name_left, canvas.px(14)};
    const bool cramped =
        place.width < canvas.px(64) && hud.state.rules.versus == Versus::last_alive;
    const std::string tally = cramped ? std::to_string(snake.wins) : tally_of(hud, seat);

    const Canvas::Layer dimmed(canvas, canvas.bounds(), presence_of(snake, hud.state.phase));
    draw_seat_snake(canvas, seat, sample);
    draw_fitted(canvas, contender.name, name,
                {canvas.px(11), plate.local ? theme.accent : theme.muted_text});
    canvas.text(tally, {beside, place.y + canvas.px(28)},
                {size_to_fit(canvas, tally, canvas.px(roomy ? 16 : 13), place.right() - beside),
                 theme.text});
}

}  // namespace

Rect top_bar_rect(const Canvas& canvas) {
    return {0, 0, canvas.bounds().width, canvas.px(46)};
}

Rect below_top_bar(const Canvas& canvas) {
    const int top = top_bar_rect(canvas).bottom();
    return {0, top, canvas.bounds().width, canvas.bounds().height - top};
}

Rect bar_plate_rect(const Canvas& canvas) {
    const Rect strip = top_bar_rect(canvas);
    const int margin = canvas.px(4);
    return {margin, margin, strip.width - 2 * margin, strip.height - margin};
}

Rect menu_button_rect(const Canvas& canvas) {
    const Rect bar = bar_plate_rect(canvas);
    return {bar.right() - bar.height, bar.y, bar.height, bar.height};
}

void draw_bar_numbers(Canvas& canvas, const Catalogue& text, const Hud& hud, Rect room) {
    const BarRow row(canvas, text, hud);
    const std::vector contenders = contenders_of(hud, text);
    const auto seats = static_cast<int>(contenders.size());
    std::vector readings = readings_of(hud, text);
    const int for_readings =
        std::max(room.width - seats * canvas.px(72), row.width_of(readings.front()));
    keep_what_fits(readings, for_readings,
                   [&row](const Reading& reading) { return row.width_of(reading); });
    int spare = for_readings;
    for (const Reading& reading : readings) {
        spare -= row.width_of(reading);
    }
    int x = room.x;
    for (const Reading& reading : readings) {
        const int width = row.width_of(reading, spare);
        row.draw(reading, {x, room.y, width, room.height});
        x += width;
    }
    for (int place = 0; const Contender& contender : contenders) {
        const int pitch = std::min((room.right() - x) / seats, canvas.px(136));
        draw_bar_seat(canvas, hud, contender,
                      {x + place++ * pitch, room.y, pitch - canvas.px(4), room.height});
    }
}

}  // namespace snake::ui
