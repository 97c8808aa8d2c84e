#include "ui/board/route_view.hpp"

namespace snake::ui {
namespace {

/// More straight stretches than this are a tangle that nobody can follow.
constexpr int most_stretches = 200;

Cell way_between(Cell from, Cell to) {
    return {to.x - from.x, to.y - from.y};
}

bool are_side_by_side(Cell one, Cell other) {
    const Cell way = way_between(one, other);
    return std::abs(way.x) + std::abs(way.y) == 1;
}

}  // namespace

void draw_plan(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
               std::span<const Cell> plan) {
    if (!plan.empty() && plan.front() == moment.state.snakes.front().head()) {
        plan = plan.subspan(1);
    }
    const gfx::Color color = canvas.theme().ink().with_alpha(190);
    const int thickness = std::max(layout.pixels(0.18F), std::min(layout.cell, 2));
    const auto spot = [&](Cell cell) {
        return gfx::Rect::around(layout.rect_of(cell).centre(), {thickness, thickness});
    };
    // Each stretch begins just past the last, or the corners would be darker than the rest.
    Cell from = moment.state.snakes.front().head();
    std::size_t next = 0;
    for (int stretch = 0; stretch < most_stretches && next < plan.size(); ++stretch) {
        Cell to = plan[next++];
        if (are_side_by_side(from, to)) {
            const Cell way = way_between(from, to);
            while (next < plan.size() && way_between(to, plan[next]) == way) {
                to = plan[next++];
            }
            const int gap = stretch == 0 ? layout.cell * 3 / 4 : thickness;
            canvas.box(spot(from).moved(way.x * gap, way.y * gap).hull(spot(to)), color);
        } else {
            canvas.box(spot(to).grown(thickness), color, canvas.theme().radius(layout.cell));
        }
        from = to;
    }
}

}  // namespace snake::ui
