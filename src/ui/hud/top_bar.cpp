#include "ui/hud/top_bar.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

/// Draws the bar's fields, most of them a caption above a value.
class BarFields {
public:
    using Field = void (BarFields::*)();

    BarFields(Canvas& canvas, const Catalogue& text, const TopBar& bar)
        : canvas_(canvas),
          text_(text),
          bar_(bar),
          state_(bar.state),
          snake_(state_.snakes.front()) {}

    /// Draws a field from `left` on, and returns its width: 0 if the round has no use for it.
    int draw(Field field, int left) {
        x_ = left;
        (this->*field)();
        return x_ - left;
    }

    void score() { number("bar.score", snake_.score, 66); }
    void length() { number("bar.length", snake_.length(), 60); }
    void bout() { number("bar.round", state_.contest ? state_.contest->bout : 1, 48); }

    void best() {
        if (!bar_.score_to_beat) {
            return;
        }
        const int to_beat = *bar_.score_to_beat;
        int width = canvas_.number(std::max(snake_.score, to_beat), value_anchor(), value_style());
        if (snake_.score > to_beat && to_beat > 0) {
            canvas_.icon("icons/star", {x_ + width + canvas_.px(9), value_anchor().y}, 13,
                         canvas_.theme().accent);
            width += canvas_.px(8);
        }
        finish("bar.best", width, 66);
    }

    void clock() {
        if (const auto left = time_left(state_)) {
            constexpr int last_seconds = 10;
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left).count();
            TextStyle style = value_style();
            style.color = seconds <= last_seconds ? canvas_.theme().accent : style.color;
            finish("bar.time", canvas_.number(seconds, value_anchor(), style), 48);
        }
    }

    void target() {
        if (const int target = state_.rules.target; target > 0) {
            const TextStyle style = value_style();
            canvas_.text(fmt::format("{}/{}", state_.foods_eaten, target), value_anchor(), style);
            finish("bar.target", canvas_.text_width(fmt::format("{0}/{0}", target), style.size),
                   56);
        }
    }

    void steps() {
        if (state_.rules.target > 0) {
            number("bar.steps", state_.steps, 60);
        }
    }

    /// Each power has a place of its own, so that nothing shifts when it comes or goes.
    void active_powers() {
        if (!state_.rules.modes.has(Mode::powerups)) {
            return;
        }
        const int side = canvas_.px(21);
        for (const ItemKind power : powers) {
            const int left = snake_.steps_left(power);
            const Canvas::Layer unlit(canvas_, canvas_.bounds(), left > 0 ? 1 : 0.3F);
            canvas_.picture(formats::item_names[power], {x_, canvas_.px(9), side, side});
            if (left > 0) {
                draw_gauge(canvas_, {x_, canvas_.px(34), side, canvas_.px(4)},
                           static_cast<float>(left) / power_steps);
            }
            x_ += side + canvas_.px(6);
        }
        x_ += canvas_.px(2);
    }

    /// In two rows, unless there is only one.
    void modes() {
        const Modes in_play = state_.rules.modes;
        const auto count = in_play.count();
        const int pitch = canvas_.px(16);
        const int top = top_bar_rect(canvas_).centre().y - (count > 1 ? pitch / 2 : 0);
        int place = 0;
        for (const Mode mode : all_modes) {
            if (in_play.has(mode)) {
                canvas_.icon(mode_icons[mode],
                             {x_ + place / 2 * pitch + pitch / 2, top + place % 2 * pitch}, 13,
                             canvas_.theme().muted_text);
                ++place;
            }
        }
        x_ += (count + 1) / 2 * pitch;
    }

    void speed() {
        const int ms = step_ms(state_);
        const Theme& theme = canvas_.theme();
        const auto level = speed_level(ms);
        int width =
            level ? canvas_.number(*level, value_anchor(), value_style())
                  : canvas_.text(text_.format("unit.ms", ms), value_anchor(), value_style(15));
        width += canvas_.px(6);
        float height = 5;
        for (const int level_ms : speed_level_ms) {
            const gfx::Color lit = bar_.boosting ? theme.accent : theme.text;
            canvas_.box({x_ + width, canvas_.px(37) - canvas_.px(height), canvas_.px(4),
                         canvas_.px(height)},
                        ms <= level_ms ? lit : theme.text.with_alpha(55), canvas_.px(1));
            width += canvas_.px(6);
            height += 2.5F;
        }
        if (bar_.boosting) {
            canvas_.text("×2", {x_ + width + canvas_.px(2), canvas_.px(31)},
                         {canvas_.px(13), theme.accent});
        }
        finish("bar.speed", width + canvas_.px(8), 72);
    }

    void fruit_counts() {
        for (std::size_t kind = 0; state_.rules.mixed_fruit && kind < fruits.size(); ++kind) {
            fruit(fruits[kind], snake_.eaten[kind]);
        }
    }

private:
    void number(std::string_view caption, std::int64_t value, float least_width) {
        finish(caption, canvas_.number(value, value_anchor(), value_style()), least_width);
    }

    void fruit(Fruit fruit, int count) {
        const int side = canvas_.px(22);
        const int middle = top_bar_rect(canvas_).centre().y;
        canvas_.picture(formats::fruit_names[fruit], {x_, middle - side / 2, side, side});
        x_ += side + canvas_.px(3);
        x_ += std::max(canvas_.number(count, {x_, middle}, value_style(15)), canvas_.px(18)) +
              canvas_.px(3);
    }

    gfx::Point value_anchor() const { return {x_, canvas_.px(30)}; }
    TextStyle value_style(float size = 20) const {
        return {canvas_.px(size), canvas_.theme().text};
    }

    void finish(std::string_view caption, int value_width, float least_width) {
        const int caption_width = canvas_.text(text_[caption], {x_, canvas_.px(12)},
                                               {canvas_.px(10), canvas_.theme().muted_text});
        x_ += std::max(std::max(value_width, caption_width) + canvas_.px(14),
                       canvas_.px(least_width));
    }

    Canvas& canvas_;
    const Catalogue& text_;
    const TopBar& bar_;
    const State& state_;
    const Snake& snake_;
    int x_ = 0;
};

constexpr std::array fields_by_importance{
    &BarFields::score, &BarFields::clock,       &BarFields::target, &BarFields::active_powers,
    &BarFields::steps, &BarFields::best,        &BarFields::modes,  &BarFields::length,
    &BarFields::speed, &BarFields::fruit_counts};

constexpr std::array fields_from_left{
    &BarFields::score,         &BarFields::best,   &BarFields::clock, &BarFields::target,
    &BarFields::steps,         &BarFields::length, &BarFields::speed, &BarFields::fruit_counts,
    &BarFields::active_powers, &BarFields::modes};

/// The least important fields, for which `room` is too narrow.
std::vector<BarFields::Field> crowded_out(Canvas& canvas, BarFields fields, int room) {
    std::vector<BarFields::Field> left_out;
    const Canvas::Layer measuring_only(canvas, {});
    for (const BarFields::Field field : fields_by_importance) {
        if (const int width = fields.draw(field, 0); width <= room) {
            room -= width;
        } else {
            left_out.push_back(field);
        }
    }
    return left_out;
}

/// The numbers of a round with one snake. Returns the width taken.
int draw_fields(Canvas& canvas, const Catalogue& text, const TopBar& bar, gfx::Rect room) {
    BarFields fields(canvas, text, bar);
    const bool all_fit = !bar.state.rules.modes.any() && bar.state.rules.target == 0;
    const auto left_out =
        all_fit ? std::vector<BarFields::Field>{} : crowded_out(canvas, fields, room.width);
    int width = 0;
    for (const BarFields::Field field : fields_from_left) {
        if (std::ranges::count(left_out, field) == 0) {
            width += fields.draw(field, room.x + width);
        }
    }
    return width;
}

std::string tally_of(const Snake& snake, const Rules& rules) {
    return rules.versus == Versus::last_alive ? fmt::format("{}/{}", snake.wins, rules.bouts)
                                              : std::to_string(snake.score);
}

/// The largest size, up to `size`, at which every seat's tally fits.
int tally_size(const Canvas& canvas, const State& state, int size, int width) {
    for (const Snake& snake : state.snakes) {
        while (size > 1 && canvas.text_width(tally_of(snake, state.rules), size) > width) {
            --size;
        }
    }
    return size;
}

/// Each seat's tally is beside its snake if there is room, and otherwise under it.
void draw_tallies(Canvas& canvas, const TopBar& bar, gfx::Rect place) {
    const State& state = bar.state;
    const bool beside = place.width >= canvas.px(112);
    const int snake_width = std::min(canvas.px(60), place.width - canvas.px(3));
    const int gap = canvas.px(6);
    const int size =
        beside ? tally_size(canvas, state, canvas.px(20), place.width - snake_width - 2 * gap)
               : tally_size(canvas, state, canvas.px(15), snake_width);
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        const Snake& snake = state.snakes[seat];
        const gfx::Rect sample = beside
                                     ? gfx::Rect{place.x, canvas.px(11), snake_width, canvas.px(24)}
                                     : gfx::Rect{place.x, canvas.px(4), snake_width, canvas.px(20)};
        if (bar.own_seats[seat]) {
            const int thickness = canvas.px(3);
            canvas.box({sample.x, place.bottom() - thickness, sample.width, thickness},
                       canvas.theme().accent);
        }
        {
            const Canvas::Layer dimmed(canvas, place, snake.alive ? 1 : 0.3F);
            draw_seat_snake(canvas, seat, sample);
        }
        const Canvas::Layer dimmed(canvas, place, snake.alive ? 1 : 0.55F);
        canvas.text(tally_of(snake, state.rules),
                    beside ? gfx::Point{sample.right() + gap, sample.centre().y}
                           : gfx::Point{sample.centre().x, canvas.px(35)},
                    {size, canvas.theme().text}, beside ? Align::left : Align::centre);
        place.x += place.width;
    }
}

/// The numbers of a round with several snakes. Returns the width taken.
int draw_scoreboard(Canvas& canvas, const Catalogue& text, const TopBar& bar, gfx::Rect area) {
    BarFields fields(canvas, text, bar);
    const auto lead = time_left(bar.state) ? &BarFields::clock : &BarFields::bout;
    const int lead_width = std::max(fields.draw(lead, area.x), canvas.px(52));
    const auto seats = static_cast<int>(bar.state.snakes.size());
    const int pitch = std::min((area.width - lead_width) / seats, canvas.px(128));
    draw_tallies(canvas, bar, {area.x + lead_width, area.y, pitch, area.height});
    const int width = lead_width + seats * pitch;
    const bool modes_fit = area.width - width >= canvas.px(80);
    return width + (modes_fit ? fields.draw(&BarFields::modes, area.x + width) : 0);
}

void draw_menu_button(Canvas& canvas, gfx::Rect button, std::string_view key) {
    const Theme& theme = canvas.theme();
    const int middle = button.centre().x;
    canvas.box(button, theme.button(), theme.radius(canvas.px(8)));
    canvas.icon("icons/menu", {middle, button.y + canvas.px(13)}, 16, theme.text);
    canvas.text(key, {middle, button.bottom() - canvas.px(8)}, {canvas.px(9), theme.muted_text},
                Align::centre);
}

/// To the left of `button`.
void draw_status_icons(Canvas& canvas, const TopBar& bar, gfx::Rect button) {
    gfx::Point place{button.x - canvas.px(14),
                     button.y + canvas.px(bar.muted && bar.assisted ? 8 : 18)};
    for (const auto& [shown, icon] :
         {std::pair{bar.muted, "icons/muted"}, {bar.assisted, "icons/assisted"}}) {
        if (shown) {
            canvas.icon(icon, place, 16, canvas.theme().muted_text);
            place.y += canvas.px(20);
        }
    }
}

}  // namespace

gfx::Rect top_bar_rect(const Canvas& canvas) {
    return {0, 0, canvas.bounds().width, canvas.px(46)};
}

gfx::Rect below_top_bar(const Canvas& canvas) {
    const int top = top_bar_rect(canvas).bottom();
    return {0, top, canvas.bounds().width, canvas.bounds().height - top};
}

gfx::Rect menu_button_rect(const Canvas& canvas) {
    const gfx::Rect bar = top_bar_rect(canvas);
    return {bar.right() - bar.height - canvas.px(2), 0, bar.height, bar.height};
}

void draw_top_bar(Canvas& canvas, const Catalogue& text, const TopBar& bar) {
    canvas.box(top_bar_rect(canvas), canvas.theme().bar);
    gfx::Rect button = menu_button_rect(canvas).grown(-canvas.px(5));
    const bool has_heading = !bar.heading.empty();
    int left = canvas.px(16);
    const gfx::Rect room{left, 0, button.x - canvas.px(has_heading ? 100 : 26) - left,
                         top_bar_rect(canvas).height};
    left += bar.state.snakes.size() > 1 ? draw_scoreboard(canvas, text, bar, room)
                                        : draw_fields(canvas, text, bar, room);
    if (has_heading) {
        button.x = button.right();
        const int right = button.x - canvas.px(bar.muted || bar.assisted ? 30 : 8);
        const TextStyle style{
            canvas.px(13), bar.heading_is_button ? canvas.theme().text : canvas.theme().muted_text};
        if (bar.heading_is_button) {
            const int width = std::min(canvas.text_width(bar.heading, style.size), right - left);
            const int padding = canvas.px(8);
            canvas.box({right - width - padding, button.y, width + 2 * padding, button.height},
                       canvas.theme().button(), canvas.theme().radius(padding));
        }
        draw_line(canvas, bar.heading, {left, 0, right - left, top_bar_rect(canvas).height}, style,
                  Align::right);
    } else {
        draw_menu_button(canvas, button, bar.menu_key);
    }
    draw_status_icons(canvas, bar, button);
}

}  // namespace snake::ui
