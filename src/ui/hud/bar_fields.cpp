#include "ui/hud/bar_fields.hpp"

#include <fmt/format.h>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/hud/gauge.hpp"
#include "ui/mode_icons.hpp"

namespace snake::ui {
namespace {

/// Lays the bar's fields out from left to right, each a caption above a value.
class Fields {
public:
    Fields(Canvas& canvas, const Catalogue& text, int left)
        : canvas_(canvas), text_(text), x_(left) {}

    int right() const { return x_; }

    void number(std::string_view caption, std::int64_t value, float least_width) {
        const int width = canvas_.number(value, value_anchor(), value_style());
        finish(caption, width, least_width);
    }

    void best(int score, std::optional<int> score_to_beat) {
        if (!score_to_beat) {
            return;
        }
        const int to_beat = *score_to_beat;
        int width = canvas_.number(std::max(score, to_beat), value_anchor(), value_style());
        if (score > to_beat && to_beat > 0) {
            canvas_.icon("icons/star", {x_ + width + canvas_.px(9), value_anchor().y}, 13,
                         canvas_.theme().accent);
            width += canvas_.px(8);
        }
        finish("bar.best", width, 66);
    }

    void clock(const State& state) {
        if (const auto left = time_left(state)) {
            constexpr int last_seconds = 10;
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(*left).count();
            TextStyle style = value_style();
            style.color = seconds <= last_seconds ? canvas_.theme().accent : style.color;
            finish("bar.time", canvas_.number(seconds, value_anchor(), style), 48);
        }
    }

    void target(const State& state) {
        if (const int target = state.rules.target; target > 0) {
            const TextStyle style = value_style();
            canvas_.text(fmt::format("{}/{}", state.foods_eaten, target), value_anchor(), style);
            finish("bar.target", canvas_.text_width(fmt::format("{0}/{0}", target), style.size),
                   56);
        }
    }

    void steps(const State& state) {
        if (state.rules.target > 0) {
            number("bar.steps", state.steps, 60);
        }
    }

    /// Each power has a place of its own, so that nothing shifts when it comes or goes.
    void active_powers(const State& state) {
        if (!state.rules.modes.has(Mode::powerups)) {
            return;
        }
        const int side = canvas_.px(21);
        for (std::size_t power = 0; power < powers.size(); ++power) {
            const int left = state.snakes.front().power_left[power];
            const Canvas::Layer unlit(canvas_, canvas_.bounds(), left > 0 ? 1 : 0.3F);
            canvas_.picture(formats::item_names[powers[power]], {x_, canvas_.px(9), side, side});
            if (left > 0) {
                draw_gauge(canvas_, {x_, canvas_.px(34), side, canvas_.px(4)},
                           static_cast<float>(left) / power_steps);
            }
            x_ += side + canvas_.px(6);
        }
        x_ += canvas_.px(2);
    }

    /// In two rows, unless there is only one.
    void modes(Modes in_play) {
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

    void speed(int step_ms, bool boosting) {
        const Theme& theme = canvas_.theme();
        const auto level = speed_level(step_ms);
        int width =
            level ? canvas_.number(*level, value_anchor(), value_style())
                  : canvas_.text(text_.format("unit.ms", step_ms), value_anchor(), value_style(15));
        width += canvas_.px(6);
        float height = 5;
        for (const int level_ms : speed_level_ms) {
            const gfx::Color lit = boosting ? theme.accent : theme.text;
            canvas_.box({x_ + width, canvas_.px(37) - canvas_.px(height), canvas_.px(4),
                         canvas_.px(height)},
                        step_ms <= level_ms ? lit : theme.text.with_alpha(55), canvas_.px(1));
            width += canvas_.px(6);
            height += 2.5F;
        }
        if (boosting) {
            canvas_.text("×2", {x_ + width + canvas_.px(2), canvas_.px(31)},
                         {canvas_.px(13), theme.accent});
        }
        finish("bar.speed", width + canvas_.px(8), 72);
    }

    void fruit_counts(const State& state) {
        for (std::size_t kind = 0; state.rules.mixed_fruit && kind < fruits.size(); ++kind) {
            fruit(fruits[kind], state.snakes.front().eaten[kind]);
        }
    }

private:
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
    int x_;
};

}  // namespace

int draw_bar_field(Canvas& canvas, const Catalogue& text, const TopBar& bar, BarField field,
                   int left) {
    const State& state = bar.state;
    const Snake& snake = state.snakes.front();
    Fields fields(canvas, text, left);
    switch (field) {
        case BarField::score: fields.number("bar.score", snake.score, 66); break;
        case BarField::time: fields.clock(state); break;
        case BarField::target: fields.target(state); break;
        case BarField::powers: fields.active_powers(state); break;
        case BarField::steps: fields.steps(state); break;
        case BarField::best: fields.best(snake.score, bar.score_to_beat); break;
        case BarField::modes: fields.modes(state.rules.modes); break;
        case BarField::length: fields.number("bar.length", snake.length(), 60); break;
        case BarField::speed: fields.speed(step_ms(state), bar.boosting); break;
        case BarField::fruit: fields.fruit_counts(state); break;
        case BarField::bout:
            fields.number("bar.round", state.contest ? state.contest->bout : 1, 48);
            break;
    }
    return fields.right() - left;
}

}  // namespace snake::ui
