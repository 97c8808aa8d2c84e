#include "ui/snake_view.hpp"

#include "ui/motion.hpp"
#include "ui/snake_parts.hpp"

namespace snake::ui {
namespace {

Figure figure_on(const Canvas& canvas, const Moment& moment, std::size_t seat,
                 const BoardLayout& layout) {
    const Moment shown = as_shown(moment, canvas.theme());
    return {shown, seat, layout, pose_of(shown, seat, layout, motion_of(canvas))};
}

void draw_snake(Canvas& canvas, const Figure& figure, Coat coat, gfx::Rect clip) {
    const Canvas::Layer clipped(canvas, clip);
    if (canvas.theme().body == BodyStyle::tube) {
        draw_tube_snake(canvas, figure, coat);
    } else {
        draw_tile_snake(canvas, figure, coat);
    }
}

}  // namespace

void SnakeView::draw_shadow(Canvas& canvas) const {
    const Coat shadow{layout_.pixels(shadow_drop), canvas.theme().shadow};
    if (shadow.drop > 0 && canvas.theme().casts_shadows()) {
        draw_snake(canvas, figure_on(canvas, moment_, seat_, layout_), shadow, layout_.rect);
    }
}

void SnakeView::draw(Canvas& canvas) const {
    const Figure figure = figure_on(canvas, moment_, seat_, layout_);
    const bool wraps = moment_.state.rules.edges == Edges::wrap;
    draw_snake(canvas, figure, {}, wraps ? layout_.rect : canvas.bounds());
    if (!figure.snake().alive) {
        draw_daze(canvas, figure);
    }
}

}  // namespace snake::ui
