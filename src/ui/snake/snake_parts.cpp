#include "ui/snake/snake_parts.hpp"

#include <algorithm>

#include "ui/easing.hpp"

namespace snake::ui {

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
