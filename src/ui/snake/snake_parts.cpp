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

// Among rivals, a twin must keep enough of its colour to tell whose it is.
constexpr std::uint8_t lone_twin_pallor = 225;
constexpr std::uint8_t rival_twin_pallor = 135;

void print_pattern(SeatStyle& style, std::string_view pattern, const Theme& theme, int cell) {
    style.body = theme.has("plain_body") ? "plain_body" : "body";
    style.bend = theme.has("plain_bend") ? "plain_bend" : "bend";
    style.recolor.pattern = cell >= least_patterned_cell ? pattern : "";
    style.recolor.light_ink = theme.board.rgb;
}

}  // namespace

SeatStyle seat_style(std::size_t seat, const Theme& theme, int cell) {
    SeatStyle style;
    if (seat == 0) {
        return style;
    }
    const gfx::Color color = theme.rival_colors.at(seat - 1);
    const bool prepared = theme.has("plain_body");
    print_pattern(style, rival_patterns.at(seat - 1), theme, cell);
    if (theme.rivals == Dye::dyed) {
        style.recolor.light_ink = gfx::over(gfx::Color{0xffffff, 200}.pixel(), color.pixel());
        style.recolor.color = style.end_recolor.color = color;
        style.recolor.blend = prepared ? 0 : body_blend;
        style.end_recolor.blend = prepared ? 0 : head_blend;
    }
    return style;
}

SeatStyle figure_style(const Figure& figure, const State& state, const Theme& theme, int cell) {
    if (figure.role == Figure::Role::echo) {
        return {.body = "echo_body", .bend = "", .tail = "echo_tail", .head = "echo_head"};
    }
    SeatStyle style = seat_style(figure.seat, theme, cell);
    if (figure.role != Figure::Role::twin) {
        return style;
    }
    const bool is_alone = state.snakes.size() == 1;
    if (is_alone) {
        print_pattern(style, "twin_pattern", theme, cell);
        style.recolor.color = gfx::Color{0xffffff, 0};  // Greys the ink, and dyes nothing.
    }
    if (theme.rivals == Dye::dyed) {
        style.recolor.pallor = style.end_recolor.pallor =
            is_alone ? lone_twin_pallor : rival_twin_pallor;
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
    for (std::size_t index = 1; index < posed.course.size(); ++index) {
        if (!posed.course.is_teleport(state.grid, index - 1)) {
            continue;
        }
        const Stretch ahead = posed.course[index - 1];
        const Cell behind = posed.course[index].cell;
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
    if (!posed.snake().alive || !posed.course.is_teleport(posed.moment.state.grid, index)) {
        return std::nullopt;
    }
    const Stretch exit = posed.course[index];
    return posed.layout.centre_of(shifted(posed.course[index + 1].cell, exit.entered)) -
           posed.layout.centre_of(exit.cell);
}

}  // namespace snake::ui
