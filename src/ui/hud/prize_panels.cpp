#include "ui/hud/prize_panels.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "ui/easing.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/pose.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Rect;

/// Each prize with its words beside it while they fit, and otherwise a row of pictures.
class PlaqueView {
public:
    PlaqueView(const Canvas& canvas, const Plaque& plaque, float zoom, int most_width)
        : canvas_(canvas), plaque_(plaque), zoom_(zoom) {
        int width = 2 * px(padding) - px(gap);
        for (const ShownPrize& prize : plaque.prizes) {
            width += px(side) + words_width(prize) + px(gap);
        }
        has_words_ = width <= most_width || plaque.prizes.size() == 1;
        const int count = static_cast<int>(plaque.prizes.size());
        shown_ = has_words_
                     ? count
                     : std::min({count, most_pictures, (most_width - 2 * px(padding)) / pitch()});
        const int row =
            std::max(shown_ * pitch(), canvas.text_width(names(plaque.prizes.size()), px(11)));
        width_ = std::min(has_words_ ? width : row + 2 * px(padding), most_width);
    }

    gfx::Size size() const { return {width_, px(64)}; }

    void draw(Canvas& canvas, Rect bounds) const {
        const Theme& theme = canvas.theme();
        const Canvas::Layer fading(canvas, canvas.bounds(), share_after(canvas, 0ms, 120ms));
        const Rect panel{bounds.x, bounds.y + px(8), bounds.width, bounds.height - px(8)};
        draw_panel(canvas, panel, 12);
        canvas.box(panel, theme.accent, theme.radius(canvas.px(12)));
        canvas.box(panel.grown(-canvas.px(2)), theme.panel, theme.radius(canvas.px(10)));
        const Rect tab =
            Rect::around({panel.centre().x, panel.y},
                         {canvas.text_width(plaque_.caption, px(10)) + px(18), px(16)});
        canvas.box(tab, theme.accent, theme.radius(tab.height / 2));
        canvas.text(plaque_.caption, tab.centre(), {px(10), theme.panel}, Align::centre);
        const Rect inner{panel.x + px(padding), panel.y + px(9), panel.width - 2 * px(padding),
                         panel.height - px(14)};
        has_words_ ? draw_with_words(canvas, inner) : draw_row(canvas, inner);
    }

private:
    static constexpr float side = 38;
    static constexpr float small_side = 26;
    static constexpr float padding = 12;
    static constexpr float gap = 12;
    static constexpr int most_pictures = 8;

    int px(float units) const { return canvas_.px(units * zoom_); }
    int pitch() const { return px(small_side + 5); }

    int words_width(const ShownPrize& prize) const {
        return px(6) + std::max(canvas_.text_width(prize.name, px(14)),
                                canvas_.text_width(prize.words, px(10.5F)));
    }

    /// The first few, and a count of the rest.
    std::string names(std::size_t named) const {
        std::string all;
        for (const ShownPrize& prize : std::span(plaque_.prizes).first(named)) {
            all.append(all.empty() ? "" : " · ").append(prize.name);
        }
        const std::size_t rest = plaque_.prizes.size() - named;
        return rest > 0 ? all + " · +" + std::to_string(rest) : all;
    }

    std::string names_within(int width) const {
        std::size_t named = std::min<std::size_t>(plaque_.prizes.size(), most_pictures);
        while (named > 1 && canvas_.text_width(names(named), px(11)) > width) {
            --named;
        }
        return names(named);
    }

    float share_after(const Canvas& canvas, Duration start, Duration length) const {
        return canvas.accessibility().reduced_motion ? 1 : ramp(plaque_.age, start, start + length);
    }

    void pop_in(Canvas& canvas, int index, Rect place) const {
        constexpr Duration length = 260ms;
        const float share = share_after(canvas, index * (plaque_at_rest - length) / shown_, length);
        if (share == 0) {
            return;
        }
        // In few sizes, since each is rasterised.
        const float scale =
            motion_of(canvas) == Motion::lively ? swell(std::ceil(share * 5) / 5) : 1;
        const int size = gfx::to_pixel(scale * static_cast<float>(place.width));
        plaque_.prizes.at(index).picture(canvas, Rect::around(place.centre(), {size, size}));
    }

    void draw_with_words(Canvas& canvas, Rect area) const {
        const Theme& theme = canvas.theme();
        const int middle = area.centre().y;
        int x = area.x;
        for (int index = 0; const ShownPrize& prize : plaque_.prizes) {
            pop_in(canvas, index++, {x, middle - px(side) / 2, px(side), px(side)});
            const int left = x + px(side) + px(6);
            const int width = area.right() + px(2) - left;
            draw_fitted(canvas, prize.name, {left, middle - px(17), width, px(18)},
                        {px(14), theme.text});
            draw_fitted(canvas, prize.words, {left, middle + px(2), width, px(14)},
                        {px(10.5F), theme.muted_text});
            x += px(side) + words_width(prize) + px(gap);
        }
    }

    void draw_row(Canvas& canvas, Rect area) const {
        const Theme& theme = canvas.theme();
        const int left = area.centre().x - shown_ * pitch() / 2;
        const int size = px(small_side);
        for (int index = 0; index < shown_; ++index) {
            pop_in(canvas, index, {left + index * pitch() + px(2), area.y, size, size});
        }
        draw_fitted(canvas, names_within(area.width),
                    {area.x, area.bottom() - px(15), area.width, px(13)}, {px(11), theme.text},
                    Align::centre);
    }

    const Canvas& canvas_;
    const Plaque& plaque_;
    float zoom_;
    bool has_words_ = true;
    int shown_ = 0;
    int width_ = 0;
};

}  // namespace

void draw_goal(Canvas& canvas, const ShownGoal& goal, Rect area, float zoom, bool lit) {
    if (!goal.prize.picture) {
        return;
    }
    const auto px = [&](float units) { return canvas.px(units * zoom); };
    const Theme& theme = canvas.theme();
    const gfx::Color ink = lit ? theme.panel : theme.text;
    const gfx::Color faint = lit ? theme.panel : theme.muted_text;
    const Rect inner{area.x + px(4), area.y + px(4), area.width - px(12), area.height - px(10)};
    const Rect frame{inner.x, inner.y, inner.height, inner.height};
    draw_well(canvas, frame);
    goal.prize.picture(canvas, frame.grown(-px(3)));

    const int left = frame.right() + px(8);
    const int gauge = goal.progress.empty() ? 0 : px(64);
    const int width = inner.right() - left;
    const int beside = width - gauge - px(6);
    draw_fitted(canvas, goal.caption, {left, inner.y, beside, px(11)},
                {px(9), lit ? ink : theme.accent});
    draw_fitted(canvas, goal.prize.name, {left, inner.y + px(11), beside, px(16)}, {px(14), ink});
    const Rect below{left, inner.y + px(28), width, 2 * line_height(px(9))};
    if (canvas.text_width(goal.prize.words, px(10)) <= width) {
        draw_fitted(canvas, goal.prize.words, below.moved(0, -px(2)), {px(11.5F), faint});
    } else {
        draw_paragraph(canvas, goal.prize.words, below, {px(9), faint});
    }
    if (gauge > 0) {
        draw_fitted(canvas, goal.progress, {inner.right() - gauge, inner.y + px(1), gauge, px(15)},
                    {px(12), ink}, Align::centre);
        Rect bar{inner.right() - gauge, inner.y + px(18), gauge, px(6)};
        canvas.box(bar, ink.with_alpha(60), theme.radius(px(3)));
        bar.width = gfx::to_pixel(goal.share * static_cast<float>(gauge));
        canvas.box(bar, lit ? ink : theme.accent, theme.radius(px(3)));
    }
}

gfx::Size plaque_size(const Canvas& canvas, const Plaque& plaque, float zoom, int most_width) {
    return PlaqueView(canvas, plaque, zoom, most_width).size();
}

void draw_plaque(Canvas& canvas, const Plaque& plaque, Rect bounds, float zoom) {
    PlaqueView(canvas, plaque, zoom, bounds.width).draw(canvas, bounds);
}

}  // namespace snake::ui
