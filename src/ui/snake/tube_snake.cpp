#include "gfx/tube.hpp"
#include "ui/easing.hpp"
#include "ui/snake/head_view.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;
using gfx::Vec;

constexpr float body_cells = 0.78F;
constexpr float lump_percent = 27;  ///< As much as a cell has room for.
constexpr float neck_room_cells = 1.6F;
constexpr float dive_cells = 0.55F;
constexpr float taper_cells = 3.5F;

gfx::Point subpixels_from(Rect bounds, Vec point) {
    return ((point - Vec::of(bounds.x, bounds.y)) * gfx::Tube::subpixels).rounded();
}

/// What all stretches share, for one that starts at `distance` along the centre line.
gfx::Tube tube_at(const Theme& theme, const PosedSnake& posed, int distance, SnakePass pass) {
    const Pose& pose = posed.pose;
    const int cell = posed.layout.cell;
    const int taper =
        std::min(posed.layout.pixels(taper_cells), pose.tip - pose.lag + cell / 2 + 1);
    gfx::Tube tube{.texture = "body",
                   .period = cell,
                   .width = std::max(posed.layout.pixels(body_cells), 1),
                   .tip = std::min(pose.tip - distance, taper + cell),
                   .taper = taper};
    // The pattern travels with the snake. A shadow has none, so it need not be painted again.
    if (pass.shadow) {
        tube.tint = pass.shadow->color;
        tube.blur = pass.shadow->blur;
        return tube;
    }
    tube.texture = posed.style.body;
    tube.recolor = posed.style.recolor;
    tube.phase = wrapped(distance - pose.lag, cell);
    tube.gloss = theme.gloss;
    const float behind_head =
        static_cast<float>(distance - pose.lag) / posed.layout.length(1) + 0.5F;
    if (const auto lump = posed.expression.lump_near(behind_head + 0.5F)) {
        tube.lump = posed.layout.pixels(lump->cells_behind_head - behind_head);
        tube.lump_percent = gfx::to_pixel(lump_percent * lump->size);
    }
    return tube;
}

/// From the tail forwards, so that a snake crosses over its older self.
void draw_body(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    const BoardLayout& layout = posed.layout;
    for (std::size_t index = posed.segments() - 1; index > 0; --index) {
        const Segment& segment = posed.segment(index);
        const Direction exit = posed.segment(index - 1).entered;
        const int distance = static_cast<int>(index - 1) * layout.cell;
        const Rect bounds = layout.rect_of(segment.cell);
        gfx::Tube tube = tube_at(canvas.theme(), posed, distance, pass);
        tube.start = subpixels_from(
            bounds, layout.centre_of(segment.cell) + vector_of(exit) * layout.length(0.5F));
        tube.degrees = degrees_of(opposite(exit));
        tube.bend = turn_sign(exit, segment.entered);
        tube.from = std::max(posed.pose.neck - distance, 0);
        tube.to = layout.cell;
        canvas.add(pass.placed(bounds), tube);
    }
}

/// In a warp or a hole the body narrows, as if it went down into the ground.
void draw_dive(Canvas& canvas, const PosedSnake& posed, const TeleportEnd& end, SnakePass pass) {
    const BoardLayout& layout = posed.layout;
    gfx::Tube tube = tube_at(canvas.theme(), posed, end.distance, pass);
    tube.width =
        gfx::to_pixel(2 * gfx::radius_at(tube, static_cast<float>(tube.tip)) * end.body_share);
    tube.to = tube.tip = tube.taper = layout.pixels(dive_cells * end.body_share);
    if (tube.width == 0 || tube.tip == 0) {
        return;
    }
    const Cell cell =
        posed.moment.state.grid.neighbour(end.cell, end.side).value_or(shifted(end.cell, end.side));
    const Rect bounds = layout.rect_of(cell);
    tube.start =
        subpixels_from(bounds, layout.centre_of(cell) - vector_of(end.side) * layout.length(0.5F));
    tube.degrees = degrees_of(end.side);
    tube.phase = tube.lump_percent = 0;
    canvas.add(pass.placed(bounds), tube);
}

/// The neck and the head, moved by `shift`. In a teleport, the neck is kept to the cell `within`.
void draw_front(Canvas& canvas, const PosedSnake& posed, SnakePass pass, Vec shift = {},
                std::optional<Cell> within = {}) {
    const Pose& pose = posed.pose;
    gfx::Tube neck = tube_at(canvas.theme(), posed, pose.neck - pose.neck_length, pass);
    neck.degrees = pose.nape_degrees + 180;
    neck.from = -posed.layout.cell;
    if (within == posed.snake().head()) {
        // Coming out, it must stay behind a head that is still small.
        neck.width = std::max(std::min(neck.width, neck.width * pose.head_percent / 80), 1);
    }
    // An overlap with the body keeps rounding from opening a seam, but would show in a faint snake.
    neck.to = pose.neck_length + (pass.body_opacity < 1 ? 0 : 2);
    posed.for_each_copy(pose.head + shift, [&](Vec copy) {
        const Vec nape = pass.placed(pose.nape + shift + copy);
        const Rect bounds =
            Rect::around(nape.rounded(), posed.layout.square(neck_room_cells, canvas.px(12)));
        neck.start = subpixels_from(bounds, nape);
        {
            const Canvas::Layer layer(canvas,
                                      within ? pass.placed(posed.layout.rect_of(*within)) : bounds,
                                      pass.body_opacity);
            canvas.add(bounds, neck);
        }
        draw_head(canvas, posed, shift + copy, pass);
    });
}

}  // namespace

void draw_tube_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    {
        const Canvas::Layer layer(canvas, canvas.bounds(), pass.body_opacity);
        for (const TeleportEnd& end : teleport_ends(posed)) {
            draw_dive(canvas, posed, end, pass);
        }
        draw_body(canvas, posed, pass);
    }
    const auto teleport = teleport_offset(posed, 0);
    if (!teleport) {
        draw_front(canvas, posed, pass);
        return;
    }
    PosedSnake part = posed;
    part.pose.head_percent = coarse_percent(ease_out(1 - posed.moment.progress));
    draw_front(canvas, part, pass, *teleport, posed.before().head());
    part.pose.head_percent = coarse_percent(ease_out(posed.moment.progress));
    draw_front(canvas, part, pass, {}, posed.snake().head());
}

}  // namespace snake::ui
