#include "ui/easing.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::ui {

std::vector<Opening> openings_of(const Figure& figure) {
    const State& state = figure.moment.state;
    std::vector<Opening> openings;
    if (state.grid.warps().empty() && !state.rules.modes.has(Mode::portals)) {
        return openings;
    }
    const BoardLayout& layout = figure.layout;
    for (std::size_t index = 1; index < figure.segments(); ++index) {
        const Segment& ahead = figure.segment(index - 1);
        const Cell behind = figure.segment(index).cell;
        if (!is_leap(state.grid, behind, ahead)) {
            continue;
        }
        const int distance = static_cast<int>(index - 1) * layout.cell;
        const auto cells = [&](int pixels) {
            return static_cast<float>(pixels) / layout.length(1);
        };
        const float head_past = cells(distance - figure.pose.lag);
        const float tail_left = ramp(cells(figure.pose.tip - distance), 0, 0.5F);
        const float share = std::min(ramp(head_past, -0.9F, -0.5F), tail_left);
        const float emerged = std::min(ramp(head_past, -0.65F, -0.4F), tail_left);
        openings.push_back({behind, ahead.entered, distance, share, share});
        openings.push_back({ahead.cell, opposite(ahead.entered), distance, share, emerged});
    }
    return openings;
}

void draw_holes(Canvas& canvas, const Figure& figure) {
    const Grid& grid = figure.moment.state.grid;
    for (const Opening& opening : openings_of(figure)) {
        const auto beyond = grid.neighbour(opening.cell, opening.side);
        if (beyond && grid[*beyond] == Tile::warp) {
            continue;
        }
        const gfx::Vec centre = figure.layout.centre_of(opening.cell) +
                                vector_of(opening.side) * figure.layout.length(0.75F);
        figure.for_each_copy(centre, [&](gfx::Vec offset) {
            canvas.sprite({"hole", figure.layout.square(1.15F), 0, coarse_percent(opening.share)},
                          centre + offset);
        });
    }
}

std::optional<gfx::Vec> leap_of(const Figure& figure, std::size_t index) {
    const Segment& segment = figure.snake().body[index];
    if (figure.pose.lag == 0 || !figure.snake().alive || index >= figure.before().body.size()) {
        return std::nullopt;
    }
    const Cell from = figure.before().body[index].cell;
    if (!is_leap(figure.moment.state.grid, from, segment)) {
        return std::nullopt;
    }
    return figure.layout.centre_of(shifted(from, segment.entered)) -
           figure.layout.centre_of(segment.cell);
}

}  // namespace snake::ui
