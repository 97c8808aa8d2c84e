#include "ui/snake/head_view.hpp"

#include <algorithm>

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Vec;

/// Longer and narrower, or shorter and wider, for a picture that faces right.
gfx::Size stretch_of(const Expression& expression) {
    return {coarse_percent(1 + expression.head_stretch),
            coarse_percent(1 - 0.6F * expression.head_stretch)};
}

/// The nearest of the four heads, turned by what remains.
gfx::Sprite head_sprite(const PosedSnake& posed, gfx::Size size) {
    if (!posed.style.head.empty()) {
        return {posed.style.head, size, posed.pose.head_degrees, posed.pose.head_percent};
    }
    const int shifted_degrees = gfx::modulo(posed.pose.head_degrees + 45, 360);
    const int way = shifted_degrees / 90;
    const gfx::Size stretch = stretch_of(posed.expression);
    return {.picture = head_pictures[way],
            .size = size,
            .degrees = shifted_degrees % 90 - 45,
            .percent = posed.pose.head_percent,
            .recolor = posed.style.end_recolor,
            .stretch = way % 2 == 0 ? stretch : gfx::Size{stretch.height, stretch.width}};
}

/// A head is wider than its cell. On a wrapping board, the part that overhangs an edge must not
/// show at the far side unless the head is going there.
float opacity_at(Vec centre, const PosedSnake& posed) {
    if (posed.moment.state.rules.edges != Edges::wrap) {
        return 1;
    }
    const gfx::Rect board = posed.layout.rect;
    const Vec before = Vec::of(board.x, board.y) - centre;
    const Vec past = centre - Vec::of(board.right(), board.bottom());
    const float outside = std::max({before.x, before.y, past.x, past.y});
    return ramp(outside / posed.layout.length(1), 0.48F, 0.36F);
}

/// With mirror, whether it was only the other of the two that ran into something.
bool is_spared(const PosedSnake& posed) {
    const Grid& grid = posed.moment.state.grid;
    const auto is_clear = [&grid](Cell head, Direction way) {
        const auto next = grid.neighbour(head, way);
        return next && (grid[*next] == Tile::free || grid[*next] == Tile::item);
    };
    const Snake& snake = posed.snake();
    return posed.moment.state.rules.modes.has(Mode::mirror) &&
           is_clear(snake.head(), snake.heading) &&
           !is_clear(half_turned(grid.size(), snake.head()), opposite(snake.heading));
}

/// A crash knocks a hat askew, unless it is pixel art or on a square head.
int hat_tilt(const Canvas& canvas, const PosedSnake& posed) {
    if (posed.expression.face != Face::dazed || canvas.theme().body == BodyStyle::tiles) {
        return 0;
    }
    const Duration age = motion_of(canvas) == Motion::calm ? daze_time : posed.moment.since_end;
    return gfx::to_pixel(22 * swell(ramp(age, freeze_time, crash_time)));
}

/// Lays the parts of a face on a head. Each is left out by a skin that does not have it.
class FaceParts {
public:
    FaceParts(Canvas& canvas, const PosedSnake& posed, Vec centre, gfx::Size size)
        : canvas_(canvas), posed_(posed), centre_(centre), size_(size) {}

    void draw_tongue() const {
        const float out = posed_.expression.tongue * (1 - posed_.pose.mouth);
        if (out > 0.1F) {
            draw("tongue", forwards() * (0.1F + 0.6F * out));
        }
    }

    void draw_face() const {
        const Face face = posed_.expression.face;
        if (face == Face::dazed && draw("dazed")) {
            return;
        }
        if (face == Face::happy && draw("happy", {}, 1, posed_.style.end_recolor)) {
            return;
        }
        draw("mouth", forwards() * 0.36F, posed_.pose.mouth);
        if (face != Face::blinking || !draw("blink", {}, 1, posed_.style.end_recolor)) {
            draw("pupils", posed_.pose.gaze * 0.075F);
        }
        if (face == Face::worried) {
            draw("worried");
        }
    }

private:
    Vec forwards() const { return Vec::towards(static_cast<float>(posed_.pose.head_degrees)); }

    bool draw(std::string_view part, Vec offset_cells = {}, float scale = 1,
              gfx::Recolor recolor = {}) const {
        if (!canvas_.theme().has(part)) {
            return false;
        }
        const Pose& pose = posed_.pose;
        canvas_.sprite({.picture = part,
                        .size = size_,
                        .degrees = pose.head_degrees,
                        .percent = coarse_percent(scale) * pose.head_percent / 100,
                        .recolor = recolor,
                        .stretch = stretch_of(posed_.expression)},
                       centre_ + offset_cells * posed_.layout.length(
                                                    static_cast<float>(pose.head_percent) / 100));
        return true;
    }

    Canvas& canvas_;
    const PosedSnake& posed_;
    Vec centre_;
    gfx::Size size_;
};

}  // namespace

void draw_head(Canvas& canvas, const PosedSnake& posed, Vec offset, SnakePass pass) {
    const Vec centre = posed.pose.head + offset;
    const Canvas::Layer layer(canvas, canvas.bounds(), opacity_at(centre, posed));
    const float cells = canvas.theme().head_cells;
    const gfx::Sprite head =
        head_sprite(posed, posed.layout.square(cells, canvas.px(7.5F * cells)));
    if (pass.shadow || !posed.style.head.empty()) {
        pass.draw(canvas, head, centre);
        return;
    }
    const FaceParts parts(canvas, posed, centre, head.size);
    parts.draw_tongue();
    canvas.sprite(head, centre);
    parts.draw_face();
}

/// A hat is drawn upright, as over a face that looks down the screen. So it stands behind the eyes
/// and points away from the cell ahead.
void draw_hat(Canvas& canvas, const PosedSnake& posed, Vec offset) {
    if (posed.style.hat.empty()) {
        return;
    }
    const Theme& theme = canvas.theme();
    const Pose& pose = posed.pose;
    const float cells = 0.55F + 0.45F * theme.head_cells;
    const gfx::Size stretch = stretch_of(posed.expression);
    const int tilt = hat_tilt(canvas, posed);
    const gfx::Sprite hat{.picture = posed.style.hat,
                          .size = posed.layout.square(cells, canvas.px(7.5F * cells)),
                          .degrees = gfx::modulo(pose.head_degrees - 90 + tilt, 360),
                          .percent = pose.head_percent,
                          .stretch = {stretch.height, stretch.width}};

    // Both in sides of the picture.
    const float head_to_brim = std::max(0.27F, 0.2F * theme.head_cells) / cells;
    constexpr float brim_to_centre = 0.42F;
    const Vec forwards =
        Vec::towards(static_cast<float>(pose.head_degrees)) * head_to_brim +
        Vec::towards(static_cast<float>(pose.head_degrees + tilt)) * brim_to_centre;
    const Vec centre =
        pose.head + offset -
        forwards * (static_cast<float>(hat.size.height * hat.percent * stretch.width) / 10'000);

    const Canvas::Layer layer(canvas, canvas.bounds(), opacity_at(centre, posed));
    if (const auto shadow = Shadow::on(posed.layout, theme)) {
        // Most of it falls on the snake, so it is short and not the colour of the ground.
        const Shadow soft{.color = {0x000000, 60}, .blur = shadow->blur};
        canvas.sprite(soft.of(hat), centre + shadow->way() * 0.5F);
    }
    canvas.sprite(hat, centre);
}

void draw_streaks(Canvas& canvas, const PosedSnake& posed) {
    struct Streak {
        float beside;
        float lead;
    };
    const BoardLayout& layout = posed.layout;
    const Vec forwards = vector_of(posed.snake().body.front().entered);
    const int thickness = std::max(layout.pixels(0.08F), 1);
    const Canvas::Layer board(canvas, layout.rect);
    for (const auto [beside, lead] :
         {Streak{-0.95F, 0.5F}, {-0.66F, 0}, {0.66F, 0.75F}, {0.95F, 0.25F}}) {
        const float gone = std::fmod(
            lead + (static_cast<float>(posed.moment.state.steps % 2) + posed.moment.progress) / 2,
            1.F);
        const int length = layout.pixels(1.5F * there_and_back(gone));
        const Vec centre =
            posed.pose.head +
            (forwards.normal() * beside - forwards * (0.5F + 2 * gone)) * layout.length(1);
        canvas.box(
            gfx::Rect::around(centre.rounded(), forwards.y == 0 ? gfx::Size{length, thickness}
                                                                : gfx::Size{thickness, length}),
            canvas.theme().ink().with_alpha(130), canvas.theme().radius(thickness));
    }
}

void draw_daze(Canvas& canvas, const PosedSnake& posed) {
    const BoardLayout& layout = posed.layout;
    const Snake& snake = posed.snake();
    const Duration age = motion_of(canvas) == Motion::calm ? daze_time : posed.moment.since_end;
    const Vec impact =
        layout.centre_of(snake.head()) + vector_of(snake.heading) * layout.length(0.6F);
    const float burst = ramp(age, freeze_time, freeze_time + 200ms);
    const int side = std::clamp(layout.pixels(0.75F), canvas.px(14), canvas.px(30));
    if (!is_spared(posed)) {
        canvas.sprite({"impact", {side, side}, 0, coarse_percent(1.5F - 0.5F * ease_out(burst))},
                      impact);
    }
    if (canvas.theme().movement == Movement::step) {
        return;
    }

    const float spin = 400 * ease_out(ramp(age, 150ms, daze_time));
    const int percent = gfx::to_pixel(100 * ramp(age, 150ms, 350ms));
    Vec centre = posed.pose.head - Vec{0, layout.length(0.68F)};
    centre.y =
        std::max(centre.y, static_cast<float>(layout.rect.y - layout.border) + layout.length(0.4F));
    for (const float place : {0.F, 120.F, 240.F}) {
        const Vec orbit = Vec::towards(spin + place);
        canvas.sprite({"star", layout.square(0.42F), 0, percent},
                      centre + Vec{orbit.x * 0.62F, orbit.y * 0.22F} * layout.length(1));
    }
}

}  // namespace snake::ui
