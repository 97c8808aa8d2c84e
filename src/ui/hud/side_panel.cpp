#include "ui/hud/side_panel.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "match/round_kinds.hpp"
#include "ui/hud/readings.hpp"
#include "ui/hud/trial_views.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

constexpr float seat_row_height = 38;

/// Readings one under another. The one that leads a round alone is the largest.
class PanelColumn {
public:
    PanelColumn(Canvas& canvas, const Catalogue& text, const Hud& hud, int width,
                const Reading& first)
        : canvas_(canvas),
          text_(text),
          hud_(hud),
          width_(width),
          leading_(!match::is_match(hud.state) ? first.caption : "") {}

    int gap() const { return canvas_.px(10); }

    /// With the gap under it.
    int height_of(const Reading& reading) const {
        switch (reading.kind) {
            case Reading::Kind::powers:
            case Reading::Kind::fruits: return canvas_.px(32) + gap();
            case Reading::Kind::modes: return mode_rows() * mode_pitch() + gap();
            case Reading::Kind::words: return caption_height() + words_height() + gap();
            case Reading::Kind::splits: return split_table_height(canvas_, hud_.splits) + gap();
            case Reading::Kind::bests: return bests_height(canvas_, text_, trial_, width_) + gap();
            case Reading::Kind::keys: return canvas_.px(46) + gap();
            case Reading::Kind::number: break;
        }
        return caption_height() + value_height(reading) + (reading.gauge ? canvas_.px(11) : 0) +
               gap();
    }

    void draw(const Reading& reading, gfx::Point corner) const {
        const Snake& snake = hud_.state.snakes.front();
        const Rect place{corner.x, corner.y, width_, height_of(reading) - gap()};
        const Rect pictures{place.x - canvas_.px(3), place.y, std::min(width_, canvas_.px(96)),
                            place.height};
        switch (reading.kind) {
            case Reading::Kind::powers: draw_powers(canvas_, snake, pictures); return;
            case Reading::Kind::fruits: draw_fruit_counts(canvas_, snake, pictures); return;
            case Reading::Kind::modes: draw_modes(place); return;
            case Reading::Kind::splits: draw_split_table(canvas_, hud_.splits, place); return;
            case Reading::Kind::bests: draw_bests(canvas_, text_, trial_, place); return;
            case Reading::Kind::keys:
                draw_steering_keys(canvas_, hud_.keys.value_or(0), place);
                return;
            case Reading::Kind::words: draw_words(reading, place); break;
            case Reading::Kind::number: draw_number(reading, place); break;
        }
        gfx::Point caption{place.x, place.y + caption_height() / 2};
        if (reading.picture) {
            const int side = canvas_.px(20);
            reading.picture(canvas_,
                            {place.x - canvas_.px(1), caption.y - side * 11 / 20, side, side});
            caption.x += side + canvas_.px(3);
        }
        draw_caption(
            canvas_, reading, caption,
            size_to_fit(canvas_, reading.caption, canvas_.px(11), place.right() - caption.x));
    }

private:
    static constexpr int most_named_modes = 4;
    static constexpr int most_mode_rows = 4;

    int caption_height() const { return canvas_.px(15); }
    int words_size() const { return canvas_.px(14); }
    int mode_pitch() const { return canvas_.px(20); }
    Modes modes() const { return hud_.state.rules.modes; }

    /// Its words change all the time, and the panel must not change with them.
    int words_height() const {
        return (width_ < canvas_.px(130) ? 2 : 1) * line_height(words_size());
    }

    int full_size(const Reading& reading) const {
        const float largest = hud_.trial ? 30 : 44;
        return canvas_.px(reading.caption == leading_ ? largest : 24);
    }

    int value_height(const Reading& reading) const { return full_size(reading) * 11 / 10; }

    int modes_in_a_row() const {
        return modes().count() > most_named_modes ? width_ / mode_pitch() : 1;
    }

    int mode_rows() const {
        return std::min((modes().count() + modes_in_a_row() - 1) / modes_in_a_row(),
                        most_mode_rows);
    }

    void draw_number(const Reading& reading, Rect place) const {
        int size = full_size(reading);
        while (size > canvas_.px(10) && value_width(canvas_, reading, size) > width_) {
            size -= canvas_.px(2);
        }
        draw_value(canvas_, reading,
                   {place.x, place.y + caption_height() + value_height(reading) / 2}, size);
        if (reading.gauge) {
            const int height = canvas_.px(7);
            draw_gauge(canvas_, {place.x, place.bottom() - height, width_, height}, *reading.gauge);
        }
    }

    void draw_words(const Reading& reading, Rect place) const {
        const Theme& theme = canvas_.theme();
        const int lines = words_height() / line_height(words_size());
        const int size =
            size_to_fit(canvas_, reading.value, words_size(), lines == 1 ? width_ : width_ * 3 / 2);
        draw_paragraph(canvas_, reading.value,
                       {place.x, place.y + caption_height(), width_, words_height()},
                       {size, reading.stands_out ? theme.accent : theme.text});
    }

    void draw_modes(Rect place) const {
        const gfx::Color ink = canvas_.theme().muted_text;
        const int pitch = mode_pitch();
        const auto centre_of = [&](int index) {
            return gfx::Point{place.x + index % modes_in_a_row() * pitch + canvas_.px(7),
                              place.y + index / modes_in_a_row() * pitch + pitch / 2};
        };
        draw_mode_icons(canvas_, modes(), most_mode_rows * modes_in_a_row(), centre_of);
        if (modes().count() > most_named_modes) {
            return;
        }
        int index = 0;
        modes().for_each([&](Mode mode) {
            const std::string& name = text_[fmt::format("mode.{}", formats::mode_names[mode])];
            canvas_.text(name, {place.x + pitch, centre_of(index++).y},
                         {size_to_fit(canvas_, name, canvas_.px(12), width_ - pitch), ink});
        });
    }

    Canvas& canvas_;
    const Catalogue& text_;
    const Hud& hud_;
    TrialClock trial_ = hud_.trial.value_or(TrialClock{});
    int width_;
    std::string leading_;
};

/// The snake, and beside it the name over the tally.
void draw_panel_seat(Canvas& canvas, const Hud& hud, const Contender& contender, Rect row) {
    const int seat = contender.seat;
    const Theme& theme = canvas.theme();
    const Snake& snake = hud.state.snakes[seat];
    const Nameplate& plate = hud.plates[seat];
    if (plate.local) {
        const int margin = canvas.px(6);
        canvas.box({row.x - margin, row.y + 1, row.width + 2 * margin, row.height - 2},
                   theme.button(), theme.radius(canvas.px(7)));
    }
    const Canvas::Layer dimmed(canvas, canvas.bounds(), presence_of(snake, hud.state.phase));
    const Rect sample{row.x, row.centre().y - canvas.px(11), row.width * 2 / 5, canvas.px(22)};
    draw_seat_snake(canvas, seat, sample);
    const int left = sample.right() + canvas.px(7);
    const Rect name{left, row.y + canvas.px(4), row.right() - left, canvas.px(14)};
    draw_fitted(canvas, contender.name, name,
                {canvas.px(12), plate.local ? theme.accent : theme.muted_text});
    const std::string tally = tally_of(hud, seat);
    canvas.text(tally, {left, row.y + canvas.px(26)},
                {size_to_fit(canvas, tally, canvas.px(15), name.width), theme.text});
}

}  // namespace

gfx::Size least_side_panel(const Canvas& canvas, const State& state) {
    const auto seats = static_cast<int>(state.snakes.size());
    if (!match::is_match(state)) {
        return {canvas.px(104), canvas.px(260)};
    }
    return {canvas.px(116), canvas.px(match::is_co_op(state.rules) ? 190 : 92) +
                                seats * canvas.px(seat_row_height)};
}

void draw_side_panel(Canvas& canvas, const Catalogue& text, const Hud& hud, Rect column) {
    const int padding = std::min(column.width / 9, canvas.px(16));
    const int row_height = canvas.px(seat_row_height);
    const std::vector contenders = contenders_of(hud, text);
    const auto seats = static_cast<int>(contenders.size());
    std::vector readings = readings_of(hud, text);
    const PanelColumn list(canvas, text, hud, column.width - 2 * padding, readings.front());
    int height = 2 * padding + seats * row_height - (seats > 0 ? canvas.px(4) : list.gap());
    keep_what_fits(readings, column.height - height,
                   [&list](const Reading& reading) { return list.height_of(reading); });
    for (const Reading& reading : readings) {
        height += list.height_of(reading);
    }

    draw_hud_plate(canvas, {column.x, column.y, column.width, height});
    gfx::Point corner{column.x + padding, column.y + padding};
    for (const Reading& reading : readings) {
        list.draw(reading, corner);
        corner.y += list.height_of(reading);
    }
    for (int place = 0; const Contender& contender : contenders) {
        draw_panel_seat(
            canvas, hud, contender,
            {corner.x, corner.y + place++ * row_height, column.width - 2 * padding, row_height});
    }
}

}  // namespace snake::ui
