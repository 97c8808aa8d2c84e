#include "ui/top_bar.hpp"

#include <string>

#include "formats/names.hpp"

namespace snake::ui {
namespace {

/// Lays the bar's fields out from left to right, each a caption above a value.
class Fields {
public:
    explicit Fields(Canvas& canvas) : canvas_(canvas), x_(canvas.px(18)) {}

    void number(std::string_view caption, int value, float least_width) {
        const int width = canvas_.number(value, value_anchor(), value_style());
        finish(caption, width, least_width);
    }

    void speed(int step_ms, bool boosting) {
        const Theme& theme = canvas_.theme();
        const auto level = speed_level(step_ms);
        int width =
            level ? canvas_.number(*level, value_anchor(), value_style())
                  : canvas_.text(std::to_string(step_ms) + " ms", value_anchor(), value_style());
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
        finish("SPEED", width + canvas_.px(16), 80);
    }

    void fruit(Fruit fruit, int count) {
        const int side = canvas_.px(26);
        const int middle = top_bar_rect(canvas_).centre().y;
        canvas_.picture(formats::fruit_names[fruit], {x_, middle - side / 2, side, side});
        x_ += side + canvas_.px(3);
        x_ += std::max(canvas_.number(count, {x_, middle}, value_style(17)), canvas_.px(22)) +
              canvas_.px(6);
    }

private:
    gfx::Point value_anchor() const { return {x_, canvas_.px(30)}; }
    TextStyle value_style(float size = 20) const {
        return {canvas_.px(size), canvas_.theme().text};
    }

    void finish(std::string_view caption, int value_width, float least_width) {
        const int caption_width = canvas_.text(caption, {x_, canvas_.px(12)},
                                               {canvas_.px(10), canvas_.theme().muted_text});
        x_ += std::max(std::max(value_width, caption_width) + canvas_.px(14),
                       canvas_.px(least_width));
    }

    Canvas& canvas_;
    int x_;
};

}  // namespace

gfx::Rect top_bar_rect(const Canvas& canvas) {
    return {0, 0, canvas.bounds().width, canvas.px(46)};
}

void draw_top_bar(Canvas& canvas, const State& state, bool boosting) {
    const Snake& snake = state.snakes.front();
    canvas.box(top_bar_rect(canvas), canvas.theme().bar);
    Fields fields(canvas);
    fields.number("SCORE", snake.score, 80);
    fields.number("LENGTH", snake.length(), 72);
    fields.speed(step_ms(state), boosting);
    if (state.rules.mixed_fruit) {
        for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
            fields.fruit(fruits[kind], snake.eaten[kind]);
        }
    }
}

}  // namespace snake::ui
