#include "ui/snake/snake_parts.hpp"

#include <algorithm>
#include <array>

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

constexpr std::array<std::string_view, max_seats - 1> rival_patterns{
    "pattern_2", "pattern_3", "pattern_4", "pattern_5", "pattern_6", "pattern_7", "pattern_8"};

// A skin that was not made for rivals may be grey, and has a pattern of its own to be covered.
constexpr std::uint8_t body_blend = 200;
constexpr std::uint8_t head_blend = 110;

}  // namespace

SeatStyle seat_style(std::size_t seat, const Theme& theme, int cell) {
    SeatStyle style;
    if (seat == 0) {
        return style;
    }
    const gfx::Color color = theme.rival_colors.at(seat - 1);
    const bool prepared = theme.has("plain_body");
    style.body = prepared ? "plain_body" : "body";
    style.bend = theme.has("plain_bend") ? "plain_bend" : "bend";
    style.recolor.pattern = cell >= least_patterned_cell ? rival_patterns.at(seat - 1) : "";
    style.recolor.light_ink = theme.board.rgb;
    if (theme.rivals == Dye::dyed) {
        style.recolor.light_ink = gfx::over(gfx::Color{0xffffff, 200}.pixel(), color.pixel());
        style.recolor.color = style.end_recolor.color = color;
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

}  // namespace snake::ui
