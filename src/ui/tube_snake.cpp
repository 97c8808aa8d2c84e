#include "ui/snake_parts.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;
using gfx::Vec;

constexpr float body_cells = 0.78F;
constexpr float neck_room_cells = 1.6F;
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
    return {.texture = "body",
            .period = cell,
            .width = std::max(figure.layout.pixels(body_cells), 1),
            .phase = coat.tint ? 0 : wrapped(distance - pose.lag, cell),
            .tip = std::min(pose.tip - distance, taper + cell),
            .taper = taper,
            .tint = coat.tint};
}

void draw_body(Canvas& canvas, const Figure& figure, Coat coat) {
    const BoardLayout& layout = figure.layout;
    const auto& body = figure.snake().body;
    int distance = 0;
    Direction exit = body.front().entered;
    const auto draw_segment = [&](const Segment& segment) {
        const Rect bounds = layout.rect_of(segment.cell);
        gfx::Tube tube = tube_at(figure, distance, coat);
        tube.start = subpixels_from(
            bounds, layout.centre_of(segment.cell) + vector_of(exit) * layout.length(0.5F));
        tube.degrees = degrees_of(opposite(exit));
        tube.bend = turn_sign(exit, segment.entered);
        tube.from = std::max(figure.pose.neck - distance, 0);
        tube.to = layout.cell;
        canvas.add(bounds.moved(0, coat.drop), tube);
        distance += layout.cell;
        exit = segment.entered;
    };
    std::for_each(std::next(body.begin()), body.end(), draw_segment);
    if (figure.pose.vacated) {
        draw_segment(*figure.pose.vacated);
    }
}

}  // namespace

void draw_tube_snake(Canvas& canvas, const Figure& figure, Coat coat) {
    draw_body(canvas, figure, coat);

    const Pose& pose = figure.pose;
    gfx::Tube neck = tube_at(figure, pose.neck - pose.neck_length, coat);
    neck.degrees = pose.nape_degrees + 180;
    neck.from = -figure.layout.cell;
    neck.to = pose.neck_length + 2;  // Overlaps the body, so that rounding cannot open a seam.
    figure.for_each_copy(pose.head, [&](Vec offset) {
        const Vec nape = pose.nape + offset + Vec::of(0, coat.drop);
        const Rect bounds =
            Rect::around(nape.rounded(), figure.layout.square(neck_room_cells, canvas.px(12)));
        neck.start = subpixels_from(bounds, nape);
        canvas.add(bounds, neck);
        draw_head(canvas, figure, offset, coat);
    });
}

}  // namespace snake::ui
