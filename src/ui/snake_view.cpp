#include "ui/snake_view.hpp"

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Rect;
using gfx::Vec;

constexpr float body_cells = 0.78F;
constexpr float head_cells = 1.6F;
constexpr float taper_cells = 3.5F;

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

gfx::Point subpixels_from(Rect bounds, Vec point) {
    return ((point - Vec::of(bounds.x, bounds.y)) * gfx::Tube::subpixels).rounded();
}

/// The nearest of the four heads, turned by what remains.
gfx::Sprite head_sprite(int degrees, gfx::Size size) {
    constexpr std::array<std::string_view, 4> heads{"head_right", "head_down", "head_left",
                                                    "head_up"};
    const int shifted_degrees = wrapped(degrees + 45, 360);
    return {heads[shifted_degrees / 90], size, shifted_degrees % 90 - 45};
}

/// Calls `draw` with the offset of each copy of a point that could show on the board.
template <typename Draw>
void for_each_copy(Vec point, Edges edges, const BoardLayout& layout, Draw draw) {
    const Rect reach = layout.rect.grown(2 * layout.cell);
    const int copies = edges == Edges::wrap ? 1 : 0;
    for (int row = -copies; row <= copies; ++row) {
        for (int column = -copies; column <= copies; ++column) {
            const Vec offset = Vec::of(column * layout.rect.width, row * layout.rect.height);
            if (reach.contains((point + offset).rounded())) {
                draw(offset);
            }
        }
    }
}

}  // namespace

SnakeView::SnakeView(const Moment& moment, std::size_t seat, const BoardLayout& layout)
    : moment_(moment),
      snake_(moment.state.snakes[seat]),
      layout_(layout),
      pose_(pose_of(moment, seat, layout)) {}

void SnakeView::draw_shadow(Canvas& canvas) const {
    const Coat shadow{layout_.pixels(shadow_drop), canvas.theme().shadow};
    if (shadow.drop > 0) {
        const Canvas::Layer board(canvas, layout_.rect);
        draw_body(canvas, shadow);
        draw_neck_and_head(canvas, shadow);
    }
}

void SnakeView::draw(Canvas& canvas) const {
    {
        const bool wraps = moment_.state.rules.edges == Edges::wrap;
        const Canvas::Layer board(canvas, wraps ? layout_.rect : canvas.bounds());
        draw_body(canvas, {});
        draw_neck_and_head(canvas, {});
    }
    if (!snake_.alive) {
        draw_daze(canvas);
    }
}

/// What all stretches share, for one that starts at `distance` along the centre line.
gfx::Tube SnakeView::tube_at(int distance, Coat coat) const {
    const int cell = layout_.cell;
    const int taper = std::min(layout_.pixels(taper_cells), pose_.tip - pose_.lag + cell / 2 + 1);
    // The pattern travels with the snake. A shadow has none, so it need not be painted again.
    return {.texture = "body",
            .period = cell,
            .width = std::max(layout_.pixels(body_cells), 1),
            .phase = coat.tint ? 0 : wrapped(distance - pose_.lag, cell),
            .tip = std::min(pose_.tip - distance, taper + cell),
            .taper = taper,
            .tint = coat.tint};
}

void SnakeView::draw_body(Canvas& canvas, Coat coat) const {
    const int cell = layout_.cell;
    int distance = 0;
    Direction exit = snake_.body.front().entered;
    const auto draw_segment = [&](const Segment& segment) {
        const Rect bounds = layout_.rect_of(segment.cell);
        gfx::Tube tube = tube_at(distance, coat);
        tube.start = subpixels_from(
            bounds, layout_.centre_of(segment.cell) + vector_of(exit) * layout_.length(0.5F));
        tube.degrees = degrees_of(opposite(exit));
        tube.bend = turn_sign(exit, segment.entered);
        tube.from = std::max(pose_.neck - distance, 0);
        tube.to = cell;
        canvas.add(bounds.moved(0, coat.drop), tube);
        distance += cell;
        exit = segment.entered;
    };
    std::for_each(std::next(snake_.body.begin()), snake_.body.end(), draw_segment);
    if (pose_.vacated) {
        draw_segment(*pose_.vacated);
    }
}

void SnakeView::draw_neck_and_head(Canvas& canvas, Coat coat) const {
    const Vec drop = Vec::of(0, coat.drop);
    gfx::Tube neck = tube_at(pose_.neck - pose_.neck_length, coat);
    neck.degrees = pose_.nape_degrees + 180;
    neck.from = -layout_.cell;
    neck.to = pose_.neck_length + 2;  // Overlaps the body, so that rounding cannot open a seam.
    gfx::Sprite head = head_sprite(pose_.head_degrees, layout_.square(head_cells, canvas.px(12)));
    head.tint = coat.tint;

    for_each_copy(pose_.head, moment_.state.rules.edges, layout_, [&](Vec offset) {
        const Vec nape = pose_.nape + offset + drop;
        const Rect bounds = Rect::around(nape.rounded(), head.size);
        neck.start = subpixels_from(bounds, nape);
        canvas.add(bounds, neck);
        canvas.sprite(head, pose_.head + offset + drop);
        if (!coat.tint) {
            draw_face(canvas, pose_.head + offset);
        }
    });
}

void SnakeView::draw_face(Canvas& canvas, Vec centre) const {
    const gfx::Size size = layout_.square(head_cells, canvas.px(12));
    const int degrees = pose_.head_degrees;
    if (!snake_.alive) {
        canvas.sprite({"dazed", size, degrees}, centre);
        return;
    }
    const Vec snout = centre + Vec::towards(static_cast<float>(degrees)) * layout_.length(0.36F);
    canvas.sprite({"mouth", size, degrees, gfx::to_pixel(pose_.mouth * 20) * 5}, snout);
    canvas.sprite({"pupils", size, degrees}, centre + pose_.gaze * layout_.length(0.075F));
}

void SnakeView::draw_daze(Canvas& canvas) const {
    const Duration age = moment_.since_end;
    const Vec impact =
        layout_.centre_of(snake_.head()) + vector_of(snake_.heading) * layout_.length(0.6F);
    const float burst = ramp(age, 30ms, 240ms);
    const int side = std::clamp(layout_.pixels(0.75F), canvas.px(14), canvas.px(30));
    canvas.sprite(
        {"impact", {side, side}, 0, gfx::to_pixel(100 * burst + 90 * there_and_back(burst))},
        impact);

    const float spin = 400 * ease_out(ramp(age, 150ms, daze_time));
    const int percent = gfx::to_pixel(100 * ramp(age, 150ms, 350ms));
    Vec centre = pose_.head - Vec{0, layout_.length(0.68F)};
    centre.y = std::max(centre.y,
                        static_cast<float>(layout_.rect.y - layout_.border) + layout_.length(0.4F));
    for (const float place : {0.F, 120.F, 240.F}) {
        const Vec orbit = Vec::towards(spin + place);
        canvas.sprite({"star", layout_.square(0.42F), 0, percent},
                      centre + Vec{orbit.x * 0.62F, orbit.y * 0.22F} * layout_.length(1));
    }
}

}  // namespace snake::ui
