#include "ui/board/walls_view.hpp"

#include <array>
#include <utility>

#include "gfx/blocks.hpp"
#include "snake/contest.hpp"
#include "ui/board/scenery.hpp"
#include "ui/board/shadow.hpp"
#include "ui/easing.hpp"
#include "ui/sceneries.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

gfx::BlockStyle wall_style(const Theme& theme, int side) {
    gfx::BlockStyle style{.side = side, .color = theme.mortar};
    const bool has_mortar = theme.mortar.alpha > 0;
    if (side < least_patterned_cell && has_mortar) {
        style.color = theme.scenery ? theme.wall : theme.mortar;
        return style;
    }
    const Landscape landscape = landscape_of(theme);
    const auto length = static_cast<float>(side);
    style.radius = theme.radius(static_cast<int>(landscape.wall_radius_cells * length));
    style.height = gfx::to_pixel(theme.wall_height_cells * length);
    style.brim = theme.has("brim") ? theme.picture("brim") : "";
    style.front = theme.has("front") ? theme.picture("front") : "";
    style.slope = landscape.wall_slope;
    style.sunken = landscape.has_water;
    if (style.sunken) {
        style.color = theme.window;
        return style;
    }
    style.rim = has_mortar ? std::max(side / 16, 1) : 0;
    style.face = theme.has("wall") ? theme.picture("wall") : "icons/brickwork";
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

/// The bank and the surf between a board with solid edges and the sea. They take up less than a
/// ring of cells, and join those of the water inside it.
void draw_coast(Canvas& canvas, const gfx::Blocks& water, const BoardLayout& layout) {
    gfx::Blocks coast{water.style, {water.count.width + 2, water.count.height + 2}, {}, true};
    coast.style.color = gfx::transparent;
    for (int y = -1; y <= water.count.height; ++y) {
        for (int x = -1; x <= water.count.width; ++x) {
            coast.squares +=
                gfx::is_filled(water, {x, y}) ? gfx::Blocks::filled : gfx::Blocks::empty;
        }
    }
    const gfx::Rect ring = layout.rect.grown(layout.cell);
    const std::array strips{
        gfx::Rect{ring.x, ring.y, ring.width, layout.cell},
        gfx::Rect{ring.x, layout.rect.bottom(), ring.width, layout.cell},
        gfx::Rect{ring.x, layout.rect.y, layout.cell, layout.rect.height},
        gfx::Rect{layout.rect.right(), layout.rect.y, layout.cell, layout.rect.height}};
    for (const gfx::Rect strip : strips) {
        const Canvas::Layer outside(canvas, strip);
        canvas.add(ring, coast);
    }
}

void draw_new_walls(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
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
    const Theme& theme = canvas.theme();
    if (moment.state.open_cells == moment.state.grid.size().area() &&
        !landscape_of(theme).has_water) {
        return;
    }
    const auto bout_of = [](const State& state) { return state.contest ? state.contest->bout : 0; };
    const bool swelling =
        motion_of(canvas) == Motion::lively && bout_of(moment.state) == bout_of(moment.previous) &&
        moment.progress < 1 && moment.state.walls_changed_at != moment.previous.walls_changed_at;
    const Grid& grid = swelling ? moment.previous.grid : moment.state.grid;
    // In a place, what walls enclose is more of the same: a lake, a thicket, a roof.
    const bool fills_sealed = theme.scenery.has_value();
    gfx::Blocks walls = blocks_where(grid, wall_style(theme, layout.cell), [=](Tile tile) {
        return tile == Tile::wall || (fills_sealed && tile == Tile::sealed);
    });
    if (walls.style.sunken && walls.framed && layout.border > 0) {
        draw_coast(canvas, walls, layout);
    }
    if (const auto shadow = Shadow::on(layout, theme);
        shadow && !walls.style.sunken && layout.cell >= least_patterned_cell) {
        const Canvas::Layer board(canvas, layout.rect);
        gfx::Blocks cast = walls;
        cast.style = {.side = layout.cell,
                      .color = shadow->color,
                      .radius = walls.style.radius,
                      .blur = shadow->blur};
        // Walls are taller than snakes.
        canvas.add(layout.rect.moved(2 * shadow->offset.x, shadow->offset.y + shadow->offset.x),
                   std::move(cast));
    }
    if (!fills_sealed) {
        draw_sealed(canvas, grid, layout, walls.style.radius);
    }
    canvas.add(layout.rect, std::move(walls));
    draw_moss(canvas, grid, layout);
    draw_ornaments(canvas, grid, layout);
    if (swelling) {
        draw_new_walls(canvas, moment, layout);
    }
}

void draw_closing(Canvas& canvas, const State& state, const BoardLayout& layout) {
    constexpr int announced_steps = 25;
    constexpr int urgent_steps = 8;
    const auto closing = next_closing(state);
    if (!closing || closing->steps_left > announced_steps || has_ended(state.phase)) {
        return;
    }
    const bool urgent = closing->steps_left <= urgent_steps;
    const bool hatched = layout.cell >= least_patterned_cell;
    const BoardSize board = state.grid.size();
    gfx::Blocks ring{{.side = layout.cell, .color = canvas.theme().ink()},
                     {board.width, board.height},
                     std::string(state.grid.tiles().size(), gfx::Blocks::empty)};
    if (hatched) {
        ring.style.face = urgent ? "icons/cross_hatch" : "icons/hatch";
        ring.style.face_tint = std::exchange(ring.style.color, gfx::transparent);
    }
    for (int position = 0; position < board.area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        const bool in_a_dash = (cell.x + cell.y) % 4 < 2;
        if (ring_of(board, cell) == closing->ring && (hatched || in_a_dash)) {
            ring.squares[position] = gfx::Blocks::filled;
        }
    }
    const Canvas::Layer faint(canvas, layout.rect, urgent ? 0.75F : 0.5F);
    canvas.add(layout.rect, std::move(ring));
}

}  // namespace snake::ui
