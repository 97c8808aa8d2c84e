#include "gfx/shapes.hpp"
#include "ui/easing.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;
using gfx::Vec;

constexpr float body_cells = 0.78F;
constexpr float neck_room_cells = 1.6F;
constexpr float dive_cells = 0.55F;
constexpr float taper_cells = 3.5F;

gfx::Point subpixels_from(Rect bounds, Vec point) {
    return ((point - Vec::of(bounds.x, bounds.y)) * gfx::Tube::subpixels).rounded();
}

/// What all stretches share, for one that starts at `distance` along the centre line.
gfx::Tube tube_at(const Figure& figure, int distance, Coat coat) {
    const Pose& pose = figure.pose;
    const int cell = figure.layout.cell;
    const int taper =
        std::min(figure.layout.pixels(taper_cells), pose.tip - pose.lag + cell / 2 + 1);
    // The pattern travels with the snake. A shadow has none, so it need not be painted again.
    return {.texture = coat.tint ? "body" : figure.livery.body,
            .period = cell,
            .width = std::max(figure.layout.pixels(body_cells), 1),
            .phase = coat.tint ? 0 : wrapped(distance - pose.lag, cell),
            .tip = std::min(pose.tip - distance, taper + cell),
            .taper = taper,
            .tint = coat.tint,
            .dye = coat.tint ? gfx::Recolor{} : figure.livery.dye};
}

/// From the tail forwards, so that a snake crosses over its older self.
void draw_body(Canvas& canvas, const Figure& figure, Coat coat) {
    const BoardLayout& layout = figure.layout;
    for (std::size_t index = figure.segments() - 1; index > 0; --index) {
        const Segment& segment = figure.segment(index);
        const Direction exit = figure.segment(index - 1).entered;
        const int distance = static_cast<int>(index - 1) * layout.cell;
        const Rect bounds = layout.rect_of(segment.cell);
        gfx::Tube tube = tube_at(figure, distance, coat);
        tube.start = subpixels_from(
            bounds, layout.centre_of(segment.cell) + vector_of(exit) * layout.length(0.5F));
        tube.degrees = degrees_of(opposite(exit));
        tube.bend = turn_sign(exit, segment.entered);
        tube.from = std::max(figure.pose.neck - distance, 0);
        tube.to = layout.cell;
        canvas.add(bounds.moved(0, coat.drop), tube);
    }
}

/// Past an opening the body narrows, as if it went down into the ground.
void draw_dive(Canvas& canvas, const Figure& figure, const Opening& opening, Coat coat) {
    const BoardLayout& layout = figure.layout;
    gfx::Tube tube = tube_at(figure, opening.distance, coat);
    tube.width =
        gfx::to_pixel(2 * gfx::radius_at(tube, static_cast<float>(tube.tip)) * opening.body_share);
    tube.to = tube.tip = tube.taper = layout.pixels(dive_cells * opening.body_share);
    if (tube.width == 0 || tube.tip == 0) {
        return;
    }
    const Cell cell = figure.moment.state.grid.neighbour(opening.cell, opening.side)
                          .value_or(shifted(opening.cell, opening.side));
    const Rect bounds = layout.rect_of(cell);
    tube.start = subpixels_from(
        bounds, layout.centre_of(cell) - vector_of(opening.side) * layout.length(0.5F));
    tube.degrees = degrees_of(opening.side);
    tube.phase = 0;
    canvas.add(bounds.moved(0, coat.drop), tube);
}

/// The neck and the head, moved by `shift`. In a leap, the neck is kept to the cell `within`.
void draw_front(Canvas& canvas, const Figure& figure, Coat coat, Vec shift = {},
                std::optional<Cell> within = {}) {
    const Pose& pose = figure.pose;
    gfx::Tube neck = tube_at(figure, pose.neck - pose.neck_length, coat);
    neck.degrees = pose.nape_degrees + 180;
    neck.from = -figure.layout.cell;
    if (within == figure.snake().head()) {
        // Coming out, it must stay behind a head that is still small.
        neck.width = std::max(std::min(neck.width, neck.width * pose.head_percent / 80), 1);
    }
    // An overlap with the body keeps rounding from opening a seam, but would show in a faint snake.
    neck.to = pose.neck_length + (coat.solidity < 1 ? 0 : 2);
    figure.for_each_copy(pose.head + shift, [&](Vec copy) {
        const Vec nape = pose.nape + shift + copy + Vec::of(0, coat.drop);
        const Rect bounds =
            Rect::around(nape.rounded(), figure.layout.square(neck_room_cells, canvas.px(12)));
        neck.start = subpixels_from(bounds, nape);
        {
            const Canvas::Layer layer(
                canvas, within ? figure.layout.rect_of(*within).moved(0, coat.drop) : bounds,
                coat.solidity);
            canvas.add(bounds, neck);
        }
        draw_head(canvas, figure, shift + copy, coat);
    });
}

}  // namespace

void draw_tube_snake(Canvas& canvas, const Figure& figure, Coat coat) {
    {
        const Canvas::Layer layer(canvas, canvas.bounds(), coat.solidity);
        for (const Opening& opening : openings_of(figure)) {
            draw_dive(canvas, figure, opening, coat);
        }
        draw_body(canvas, figure, coat);
    }
    const auto leap = leap_of(figure, 0);
    if (!leap) {
        draw_front(canvas, figure, coat);
        return;
    }
    Figure part = figure;
    part.pose.head_percent = coarse_percent(ease_out(1 - figure.moment.progress));
    draw_front(canvas, part, coat, *leap, figure.before().head());
    part.pose.head_percent = coarse_percent(ease_out(figure.moment.progress));
    draw_front(canvas, part, coat, {}, figure.snake().head());
}

}  // namespace snake::ui
