#include "ui/top_bar.hpp"

#include "formats/names.hpp"
#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

/// Lays the bar's fields out from left to right, each a caption above a value.
class Fields {
public:
    Fields(Canvas& canvas, const Catalogue& text)
        : canvas_(canvas), text_(text), x_(canvas.px(16)) {}

    void number(std::string_view caption, int value, float least_width) {
        const int width = canvas_.number(value, value_anchor(), value_style());
        finish(caption, width, least_width);
    }

    void best(int score, int to_beat) {
        int width = canvas_.number(std::max(score, to_beat), value_anchor(), value_style());
        if (score > to_beat && to_beat > 0) {
            canvas_.icon("icons/star", {x_ + width + canvas_.px(9), value_anchor().y}, 13,
                         canvas_.theme().accent);
            width += canvas_.px(8);
        }
        finish("bar.best", width, 66);
    }

    void heading(std::string_view words, int right) {
        draw_line(canvas_, words, {x_, 0, right - x_, top_bar_rect(canvas_).height},
                  {canvas_.px(13), canvas_.theme().muted_text}, Align::right);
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

    void fruit(Fruit fruit, int count) {
        const int side = canvas_.px(22);
        const int middle = top_bar_rect(canvas_).centre().y;
        canvas_.picture(formats::fruit_names[fruit], {x_, middle - side / 2, side, side});
        x_ += side + canvas_.px(3);
        x_ += std::max(canvas_.number(count, {x_, middle}, value_style(15)), canvas_.px(18)) +
              canvas_.px(3);
    }

private:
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

void draw_menu_button(Canvas& canvas, gfx::Rect button) {
    const Theme& theme = canvas.theme();
    const int middle = button.centre().x;
    canvas.box(button, theme.text.with_alpha(24), canvas.theme().radius(canvas.px(8)));
    canvas.icon("icons/menu", {middle, button.y + canvas.px(13)}, 16, theme.text);
    canvas.text("Esc", {middle, button.bottom() - canvas.px(8)}, {canvas.px(9), theme.muted_text},
                Align::centre);
}

/// A sign for each lasting state, to the left of `button`.
void draw_signs(Canvas& canvas, const TopBar& bar, gfx::Rect button) {
    gfx::Point sign{button.x - canvas.px(14),
                    button.y + canvas.px(bar.muted && bar.assisted ? 8 : 18)};
    for (const auto& [shown, icon] :
         {std::pair{bar.muted, "icons/muted"}, {bar.assisted, "icons/assisted"}}) {
        if (shown) {
            canvas.icon(icon, sign, 16, canvas.theme().muted_text);
            sign.y += canvas.px(20);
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
    const Snake& snake = bar.state.snakes.front();
    canvas.box(top_bar_rect(canvas), canvas.theme().bar);
    Fields fields(canvas, text);
    fields.number("bar.score", snake.score, 66);
    if (bar.score_to_beat) {
        fields.best(snake.score, *bar.score_to_beat);
    }
    fields.number("bar.length", snake.length(), 60);
    fields.speed(step_ms(bar.state), bar.boosting);
    if (bar.state.rules.mixed_fruit) {
        for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
            fields.fruit(fruits[kind], snake.eaten[kind]);
        }
    }
    gfx::Rect button = menu_button_rect(canvas).grown(-canvas.px(5));
    if (bar.heading.empty()) {
        draw_menu_button(canvas, button);
    } else {
        button.x = button.right();
        fields.heading(bar.heading, button.x - canvas.px(bar.muted || bar.assisted ? 30 : 8));
    }
    draw_signs(canvas, bar, button);
}

}  // namespace snake::ui
