#include "ui/board/walls_view.hpp"

#include <utility>

#include "ui/easing.hpp"
#include "ui/motion.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

gfx::BlockStyle wall_style(const Theme& theme, int side) {
    gfx::BlockStyle style{.side = side, .color = theme.mortar};
    const bool has_mortar = theme.mortar.alpha > 0;
    if (side < least_patterned_cell && has_mortar) {
        return style;
    }
    style.rim = has_mortar ? std::max(side / 12, 1) : 0;
    style.radius = theme.radius(side / 4);
    style.face = theme.has("wall") ? "wall" : "icons/brickwork";
    style.face_tint = theme.has("wall") ? std::nullopt : std::optional(theme.wall);
    return style;
}

template <typename Predicate>
gfx::Blocks blocks_where(const Grid& grid, gfx::BlockStyle style, Predicate fills) {
    gfx::Blocks blocks{style,
                       {grid.size().width, grid.size().height},
                       std::string(grid.tiles().size(), gfx::Blocks::empty),
                       grid.edges() == Edges::walls};
    std::ranges::transform(grid.tiles(), blocks.squares.begin(), [fills](Tile tile) {
        return fills(tile) ? gfx::Blocks::filled : gfx::Blocks::empty;
    });
    return blocks;
}

/// Reaches under the walls too, so that no ground shows at their round corners.
void draw_sealed(Canvas& canvas, const Grid& grid, const BoardLayout& layout, int radius) {
    if (std::ranges::count(grid.tiles(), Tile::sealed) == 0) {
        return;
    }
    const gfx::BlockStyle style{.side = layout.cell,
                                .color = canvas.theme().window,
                                .radius = radius,
                                .face = layout.cell >= least_patterned_cell ? "sealed" : ""};
    canvas.add(layout.rect, blocks_where(grid, style, [](Tile tile) {
                   return tile == Tile::sealed || tile == Tile::wall;
               }));
}

void draw_new_bricks(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const int side = layout.pixels(swell(moment.progress));
    for (const Cell cell : moment.state.grid.find_all(Tile::wall)) {
        if (moment.previous.grid[cell] != Tile::wall && side > 0) {
            canvas.add(
                gfx::Rect::around(layout.rect_of(cell).centre(), {side, side}),
                gfx::Blocks{wall_style(canvas.theme(), side), {1, 1}, {gfx::Blocks::filled}});
        }
    }
}

}  // namespace

void draw_walls(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    if (moment.state.open_cells == moment.state.grid.size().area()) {
        return;
    }
    const Theme& theme = canvas.theme();
    const auto bout_of = [](const State& state) { return state.contest ? state.contest->bout : 0; };
    const bool swelling =
        motion_of(canvas) == Motion::lively && bout_of(moment.state) == bout_of(moment.previous) &&
        moment.progress < 1 && moment.state.walls_changed_at != moment.previous.walls_changed_at;
    const Grid& grid = swelling ? moment.previous.grid : moment.state.grid;
    gfx::Blocks walls = blocks_where(grid, wall_style(theme, layout.cell),
                                     [](Tile tile) { return tile == Tile::wall; });
    if (theme.casts_shadows() && layout.cell >= least_patterned_cell) {
        const Canvas::Layer board(canvas, layout.rect);
        gfx::Blocks shadow = walls;
        shadow.style = {.side = layout.cell, .color = theme.shadow, .radius = walls.style.radius};
        canvas.add(layout.rect.moved(0, layout.pixels(shadow_drop)), std::move(shadow));
    }
    draw_sealed(canvas, grid, layout, walls.style.radius);
    canvas.add(layout.rect, std::move(walls));
    if (swelling) {
        draw_new_bricks(canvas, moment, layout);
    }
}

}  // namespace snake::ui
