#include "ui/panel.hpp"

namespace snake::ui {

void draw_rating(Canvas& canvas, int lit, gfx::Point centre, gfx::Color color) {
    for (int star = 0; star < 3; ++star) {
        canvas.icon(star < lit ? "icons/star" : "icons/no_star",
                    {centre.x + (star - 1) * canvas.px(13), centre.y}, 12,
                    star < lit ? color : color.with_alpha(110));
    }
}

void dim(Canvas& canvas, gfx::Rect area) {
    canvas.box(area, gfx::Color{0, 90});
}

void draw_panel(Canvas& canvas, gfx::Rect bounds) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(16));
    canvas.box(bounds.moved(0, canvas.px(3)), gfx::Color{0, 50}, radius);
    const int edge = theme.panel_edge.alpha > 0 ? canvas.px(2) : 0;
    if (edge > 0) {
        canvas.box(bounds, theme.panel_edge, radius);
    }
    canvas.box(bounds.grown(-edge), theme.panel, std::max(radius - edge, 0));
}

}  // namespace snake::ui
