#include <numbers>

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
    tube.phase = gfx::modulo(distance - pose.lag + pose.slid, cell);
    tube.gloss = theme.gloss;
    const float behind_head =
        static_cast<float>(distance - pose.lag) / posed.layout.length(1) + 0.5F;
    if (const auto lump = posed.expression.lump_near(behind_head + 0.5F)) {
        tube.lump = posed.layout.pixels(lump->cells_behind_head - behind_head);
        tube.lump_percent = gfx::to_pixel(lump_percent * lump->size);
    }
    return tube;
}

/// The same stretch, drawn out over the diagonal of a cell.
gfx::Tube slanted(gfx::Tube tube) {
    for (int* length :
         {&tube.period, &tube.from, &tube.to, &tube.phase, &tube.tip, &tube.taper, &tube.lump}) {
        *length = gfx::to_pixel(static_cast<float>(*length) * std::numbers::sqrt2_v<float>);
    }
    return tube;
}

/// What can be crossed is a pale body between dashes, and casts no shadow.
void add_faint(Canvas& canvas, const PosedSnake& posed, Rect bounds, gfx::Tube tube) {
    tube.gloss = tube.lump_percent = 0;
    tube.blunt_start = tube.blunt_end = false;
    {
        const Canvas::Layer pale(canvas, bounds, posed.faint_opacity());
        canvas.add(bounds, tube);
    }
    tube.texture = "faint_body";
    tube.recolor = {.color = posed.style.recolor.color};
    tube.phase = 0;
    canvas.add(bounds, tube);
}

void add_tube(Canvas& canvas, const PosedSnake& posed, Rect bounds, const gfx::Tube& tube,
              float solidity, SnakePass pass) {
    if (solidity == 1) {
        canvas.add(pass.placed(bounds), tube);
        return;
    }
    if (!pass.shadow) {
        add_faint(canvas, posed, bounds, tube);
    }
    const Canvas::Layer changing(canvas, canvas.bounds(), solidity);
    canvas.add(pass.placed(bounds), tube);
}

/// A stretch of the course, with what its tube needs to know of its neighbours.
struct Link {
    Stretch here;
    Stretch ahead;
    int distance = 0;  ///< Of its front, along the centre line.
    bool blunt_start = false;
    bool blunt_end = false;
};

Link link_at(const PosedSnake& posed, std::size_t index) {
    const Course& course = posed.course;
    Link link{course[index], course[index - 1], static_cast<int>(index - 1) * posed.layout.cell};
    // The head is whole even where it could be crossed, so the body runs on under it.
    link.blunt_start = index > 1 && link.ahead.solidity < link.here.solidity;
    link.blunt_end = link.here.solidity > 0 && index + 1 < course.size() &&
                     course[index + 1].solidity < link.here.solidity;
    return link;
}

void draw_link(Canvas& canvas, const PosedSnake& posed, const Link& link, SnakePass pass) {
    const BoardLayout& layout = posed.layout;
    const Direction exit = link.ahead.entered;
    const Rect bounds = layout.rect_of(link.here.cell);
    gfx::Tube tube = tube_at(canvas.theme(), posed, link.distance, pass);
    tube.start = subpixels_from(
        bounds, layout.centre_of(link.here.cell) + vector_of(exit) * layout.length(0.5F));
    tube.degrees = degrees_of(opposite(exit));
    tube.bend = turn_sign(exit, link.here.entered);
    tube.from = std::max(posed.pose.neck - link.distance, 0);
    tube.to = layout.cell;
    tube.blunt_start = link.blunt_start;
    tube.blunt_end = link.blunt_end;
    add_tube(canvas, posed, bounds, tube, link.here.solidity, pass);
}

/// Beside a gate a link is two straight halves, with a round joint at the centre of its cell.
void draw_jointed_link(Canvas& canvas, const PosedSnake& posed, const Link& link, SnakePass pass) {
    const BoardLayout& layout = posed.layout;
    const int half = layout.cell / 2;
    const Rect bounds = layout.rect_of(link.here.cell).grown(half);
    const Vec centre = layout.centre_of(link.here.cell);
    const auto draw_half = [&](gfx::Tube tube, Vec start, const Stretch& towards) {
        tube.start = subpixels_from(bounds, start);
        tube.degrees = degrees_of(opposite(towards.entered)) + 45 * towards.swerve;
        tube.to = half + 1;
        if (tube.tip > 0 && tube.from < half) {
            add_tube(canvas, posed, bounds, towards.swerve == 0 ? tube : slanted(tube),
                     link.here.solidity, pass);
        }
    };
    gfx::Tube back = tube_at(canvas.theme(), posed, link.distance + half, pass);
    back.from = link.here.solidity > 0 ? -layout.cell : 0;
    back.blunt_end = link.blunt_end;
    draw_half(back, centre, link.here);

    gfx::Tube front = tube_at(canvas.theme(), posed, link.distance, pass);
    front.from = std::max(posed.pose.neck - link.distance, 0);
    front.blunt_start = link.blunt_start;
    draw_half(front, centre + stride_to(link.ahead) * layout.length(0.5F), link.ahead);
}

/// From the tail forwards, so that a snake crosses over its older self.
void draw_body(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    for (std::size_t index = posed.course.size() - 1; index > 0; --index) {
        const Link link = link_at(posed, index);
        if (link.here.swerve == 0 && link.ahead.swerve == 0) {
            draw_link(canvas, posed, link, pass);
        } else {
            draw_jointed_link(canvas, posed, link, pass);
        }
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
    if (within == posed.course[0].cell) {
        // Coming out, it must stay behind a head that is still small.
        neck.width = std::max(std::min(neck.width, neck.width * pose.head_percent / 80), 1);
    }
    // An overlap with the body keeps rounding from opening a seam, but would show in a faint snake.
    neck.to = pose.neck_length + (pass.body_opacity < 1 ? 0 : 2);
    const Course& course = posed.course;
    neck.blunt_end = course.size() > 1 && course[1].solidity < 1;
    if (course[0].swerve != 0) {
        neck = slanted(neck);
    }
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
        if (!pass.shadow) {
            draw_hat(canvas, posed, shift + copy);
        }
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
    const auto teleport = posed.pose.lag > 0 ? teleport_offset(posed, 0) : std::nullopt;
    if (!teleport) {
        draw_front(canvas, posed, pass);
        return;
    }
    PosedSnake part = posed;
    part.pose.head_percent = coarse_percent(ease_out(1 - posed.moment.progress));
    draw_front(canvas, part, pass, *teleport, posed.course[1].cell);
    part.pose.head_percent = coarse_percent(ease_out(posed.moment.progress));
    draw_front(canvas, part, pass, {}, posed.course[0].cell);
}

}  // namespace snake::ui
