#include "ui/snake/snake_parts.hpp"

#include <algorithm>
#include <array>

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using gfx::Vec;

struct RivalColors {
    std::string_view pattern;
    gfx::Color color;
};

/// None is blue or green, as seat 0 and the ground mostly are.
constexpr std::array<RivalColors, max_seats - 1> rival_colors{{{"pattern_2", {0xff8400}},
                                                               {"pattern_3", {0xff30b8}},
                                                               {"pattern_4", {0xffec00}},
                                                               {"pattern_5", {0x8c20ff}},
                                                               {"pattern_6", {0xf00808}},
                                                               {"pattern_7", {0x00c8a0}},
                                                               {"pattern_8", {0xc8c8d0}}}};

// A skin that was not made for rivals may be grey, and has a pattern of its own to be covered.
constexpr std::uint8_t body_blend = 200;
constexpr std::uint8_t head_blend = 110;

/// The nearest of the four heads, turned by what remains.
gfx::Sprite head_sprite(int degrees, gfx::Size size) {
    const int shifted_degrees = wrapped(degrees + 45, 360);
    return {head_pictures[shifted_degrees / 90], size, shifted_degrees % 90 - 45};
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

void draw_face(Canvas& canvas, const PosedSnake& posed, Vec centre, gfx::Size size) {
    const Pose& pose = posed.pose;
    const auto draw = [&](std::string_view part, Vec offset_cells, int percent = 100) {
        if (canvas.theme().has(part)) {
            const float scale = static_cast<float>(pose.head_percent) / 100;
            canvas.sprite({part, size, pose.head_degrees, percent * pose.head_percent / 100},
                          centre + offset_cells * posed.layout.length(scale));
        }
    };
    if (posed.dazed && canvas.theme().has("dazed")) {
        draw("dazed", {});
        return;
    }
    draw("mouth", Vec::towards(static_cast<float>(pose.head_degrees)) * 0.36F,
         coarse_percent(pose.mouth));
    draw("pupils", pose.gaze * 0.075F);
}

}  // namespace

SeatStyle seat_style(std::size_t seat, const Theme& theme, int cell) {
    SeatStyle style;
    if (seat == 0) {
        return style;
    }
    const RivalColors& rival = rival_colors.at(seat - 1);
    const bool prepared = theme.has("plain_body");
    style.body = prepared ? "plain_body" : "body";
    style.bend = theme.has("plain_bend") ? "plain_bend" : "bend";
    style.recolor.pattern = cell >= least_patterned_cell ? rival.pattern : "";
    style.recolor.light_ink = theme.board.rgb;
    if (theme.rivals == Rivals::dyed) {
        style.recolor.light_ink = gfx::over(gfx::Color{0xffffff, 200}.pixel(), rival.color.pixel());
        style.recolor.color = style.end_recolor.color = rival.color;
        style.recolor.blend = prepared ? 0 : body_blend;
        style.end_recolor.blend = prepared ? 0 : head_blend;
    }
    return style;
}

std::vector<TeleportEnd> teleport_ends(const PosedSnake& posed) {
    const State& state = posed.moment.state;
    std::vector<TeleportEnd> ends;
    if (state.grid.warps().empty() && !state.rules.modes.has(Mode::portals)) {
        return ends;
    }
    const BoardLayout& layout = posed.layout;
    for (std::size_t index = 1; index < posed.segments(); ++index) {
        const Segment& ahead = posed.segment(index - 1);
        const Cell behind = posed.segment(index).cell;
        if (!is_teleport(state.grid, behind, ahead)) {
            continue;
        }
        const int distance = static_cast<int>(index - 1) * layout.cell;
        const auto cells = [&](int pixels) {
            return static_cast<float>(pixels) / layout.length(1);
        };
        const float head_past = cells(distance - posed.pose.lag);
        const float tail_left = ramp(cells(posed.pose.tip - distance), 0, 0.5F);
        const float share = std::min(ramp(head_past, -0.9F, -0.5F), tail_left);
        const float emerged = std::min(ramp(head_past, -0.65F, -0.4F), tail_left);
        ends.push_back({behind, ahead.entered, distance, share, share});
        ends.push_back({ahead.cell, opposite(ahead.entered), distance, share, emerged});
    }
    return ends;
}

void draw_holes(Canvas& canvas, const PosedSnake& posed) {
    const Grid& grid = posed.moment.state.grid;
    for (const TeleportEnd& end : teleport_ends(posed)) {
        const auto beyond = grid.neighbour(end.cell, end.side);
        if (beyond && grid[*beyond] == Tile::warp) {
            continue;
        }
        const gfx::Vec centre =
            posed.layout.centre_of(end.cell) + vector_of(end.side) * posed.layout.length(0.75F);
        posed.for_each_copy(centre, [&](gfx::Vec offset) {
            canvas.sprite({"hole", posed.layout.square(1.15F), 0, coarse_percent(end.share)},
                          centre + offset);
        });
    }
}

std::optional<gfx::Vec> teleport_offset(const PosedSnake& posed, std::size_t index) {
    const Segment& segment = posed.snake().body[index];
    if (posed.pose.lag == 0 || !posed.snake().alive || index >= posed.before().body.size()) {
        return std::nullopt;
    }
    const Cell from = posed.before().body[index].cell;
    if (!is_teleport(posed.moment.state.grid, from, segment)) {
        return std::nullopt;
    }
    return posed.layout.centre_of(shifted(from, segment.entered)) -
           posed.layout.centre_of(segment.cell);
}

void draw_head(Canvas& canvas, const PosedSnake& posed, Vec offset, SnakePass pass) {
    const Vec centre = posed.pose.head + offset;
    const Canvas::Layer layer(canvas, canvas.bounds(), opacity_at(centre, posed));
    gfx::Sprite head = head_sprite(
        posed.pose.head_degrees, posed.layout.square(canvas.theme().head_cells,
                                                     canvas.px(7.5F * canvas.theme().head_cells)));
    head.percent = posed.pose.head_percent;
    head.tint = pass.tint;
    head.recolor = pass.tint ? gfx::Recolor{} : posed.style.end_recolor;
    canvas.sprite(head, centre + Vec::of(0, pass.drop));
    if (!pass.tint) {
        draw_face(canvas, posed, centre, head.size);
    }
}

void draw_daze(Canvas& canvas, const PosedSnake& posed) {
    const BoardLayout& layout = posed.layout;
    const Snake& snake = posed.snake();
    const Duration age = motion_of(canvas) == Motion::calm ? daze_time : posed.moment.since_end;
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
