#include "ui/easing.hpp"
#include "ui/motion.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Vec;

/// The nearest of the four heads, turned by what remains.
gfx::Sprite head_sprite(int degrees, gfx::Size size) {
    const int shifted_degrees = wrapped(degrees + 45, 360);
    return {head_pictures[shifted_degrees / 90], size, shifted_degrees % 90 - 45};
}

/// A head is wider than its cell. On a wrapping board, the part that overhangs an edge must not
/// show at the far side unless the head is going there.
float opacity_at(Vec centre, const Figure& figure) {
    if (figure.moment.state.rules.edges != Edges::wrap) {
        return 1;
    }
    const gfx::Rect board = figure.layout.rect;
    const Vec before = Vec::of(board.x, board.y) - centre;
    const Vec past = centre - Vec::of(board.right(), board.bottom());
    const float outside = std::max({before.x, before.y, past.x, past.y});
    return ramp(outside / figure.layout.length(1), 0.48F, 0.36F);
}

void draw_face(Canvas& canvas, const Figure& figure, Vec centre, gfx::Size size) {
    const Pose& pose = figure.pose;
    const auto draw = [&](std::string_view part, Vec offset_cells, int percent = 100) {
        if (canvas.theme().has(part)) {
            const float scale = static_cast<float>(pose.head_percent) / 100;
            canvas.sprite({part, size, pose.head_degrees, percent * pose.head_percent / 100},
                          centre + offset_cells * figure.layout.length(scale));
        }
    };
    if (figure.dazed && canvas.theme().has("dazed")) {
        draw("dazed", {});
        return;
    }
    draw("mouth", Vec::towards(static_cast<float>(pose.head_degrees)) * 0.36F,
         coarse_percent(pose.mouth));
    draw("pupils", pose.gaze * 0.075F);
}

}  // namespace

void draw_head(Canvas& canvas, const Figure& figure, Vec offset, Coat coat) {
    const Vec centre = figure.pose.head + offset;
    const Canvas::Layer layer(canvas, canvas.bounds(), opacity_at(centre, figure));
    gfx::Sprite head =
        head_sprite(figure.pose.head_degrees,
                    figure.layout.square(canvas.theme().head_cells,
                                         canvas.px(7.5F * canvas.theme().head_cells)));
    head.percent = figure.pose.head_percent;
    head.tint = coat.tint;
    head.dye = coat.tint ? gfx::Recolor{} : figure.livery.end_recolor;
    canvas.sprite(head, centre + Vec::of(0, coat.drop));
    if (!coat.tint) {
        draw_face(canvas, figure, centre, head.size);
    }
}

void draw_daze(Canvas& canvas, const Figure& figure) {
    const BoardLayout& layout = figure.layout;
    const Snake& snake = figure.snake();
    const Duration age = motion_of(canvas) == Motion::calm ? daze_time : figure.moment.since_end;
    const Vec impact =
        layout.centre_of(snake.head()) + vector_of(snake.heading) * layout.length(0.6F);
    const float burst = ramp(age, 30ms, 240ms);
    const int side = std::clamp(layout.pixels(0.75F), canvas.px(14), canvas.px(30));
    canvas.sprite(
        {"impact", {side, side}, 0, gfx::to_pixel(100 * burst + 90 * there_and_back(burst))},
        impact);
    if (canvas.theme().movement == Movement::step) {
        return;
    }

    const float spin = 400 * ease_out(ramp(age, 150ms, daze_time));
    const int percent = gfx::to_pixel(100 * ramp(age, 150ms, 350ms));
    Vec centre = figure.pose.head - Vec{0, layout.length(0.68F)};
    centre.y =
        std::max(centre.y, static_cast<float>(layout.rect.y - layout.border) + layout.length(0.4F));
    for (const float place : {0.F, 120.F, 240.F}) {
        const Vec orbit = Vec::towards(spin + place);
        canvas.sprite({"star", layout.square(0.42F), 0, percent},
                      centre + Vec{orbit.x * 0.62F, orbit.y * 0.22F} * layout.length(1));
    }
}

}  // namespace snake::ui
