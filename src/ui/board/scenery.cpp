#include "ui/board/scenery.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "ui/sceneries.hpp"

namespace snake::ui {
namespace {

/// Smaller cells have no room for ornament.
constexpr int least_adorned_cell = 12;

void draw_specks(Canvas& canvas, const BoardLayout& layout) {
    constexpr int patch = 4;  // Each square of this many cells a side has one.
    const std::vector specks = canvas.theme().among(speck_pictures);
    if (specks.empty() || layout.cell < least_adorned_cell) {
        return;
    }
    std::minstd_rand random;
    const auto within_patch = [&random] { return static_cast<int>(random() / 16 % patch); };
    for (int y = 0; y * layout.cell < layout.rect.height; y += patch) {
        for (int x = 0; x * layout.cell < layout.rect.width; x += patch) {
            const gfx::Rect place = layout.rect_of({x + within_patch(), y + within_patch()});
            const std::string_view speck = specks[random() % specks.size()];
            if (layout.rect.contains(place.centre())) {
                canvas.picture(speck, place);
            }
        }
    }
}

/// These catch the eye, which would see them repeat, so they are strewn over the whole window.
void draw_front_scenery(Canvas& canvas) {
    const std::vector pictures = canvas.theme().among(front_scenery);
    const int grain = canvas.px(2);
    constexpr int patch = 32;  // In grains. Half of these squares have one.
    constexpr int side = 16;
    for (int y = 0; !pictures.empty() && y * grain < canvas.bounds().height; y += patch) {
        // A row has its own stream, so that none changes as the window is widened.
        std::minstd_rand random(1 + static_cast<unsigned>(y * y) * 7919U);
        random.discard(2);
        const auto below = [&random](std::size_t limit) {
            return static_cast<int>(random() / 16 % limit);
        };
        for (int x = 0; x * grain < canvas.bounds().width; x += patch) {
            const gfx::Rect place{(x + below(patch - side / 2)) * grain,
                                  (y + below(patch - side / 2)) * grain, side * grain,
                                  side * grain};
            if (const auto choice = static_cast<std::size_t>(below(2 * pictures.size()));
                choice < pictures.size()) {
                canvas.picture(pictures[choice], place);
            }
        }
    }
}

bool stands_alone(const Grid& grid, Cell cell) {
    return std::ranges::none_of(
        std::array{Direction::up, Direction::right, Direction::down, Direction::left},
        [&](Direction way) {
            const Cell next = shifted(cell, way);
            return grid.size().contains(next) && grid[next] == Tile::wall;
        });
}

}  // namespace

void draw_scenery(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    Landscape landscape = landscape_of(theme);
    landscape.back.pictures = theme.among(back_scenery);
    landscape.middle.pictures = theme.among(middle_scenery);
    gfx::Scatter scenery{theme.window, canvas.px(2), {landscape.back, landscape.middle}};
    std::erase_if(scenery.layers, [](const auto& layer) { return layer.pictures.empty(); });
    if (!scenery.layers.empty()) {
        canvas.add(canvas.bounds(), std::move(scenery));
    }
    draw_front_scenery(canvas);
}

void draw_ground(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    canvas.add(layout.rect, gfx::Chequer{theme.board, theme.board_alternate, layout.cell});
    if (theme.has("background")) {
        canvas.add(layout.rect, gfx::Tiling{"background", layout.rect.size()});
    }
    if (theme.has("ground") && layout.cell >= least_patterned_cell) {
        const int side = landscape_of(theme).ground_cells * layout.cell;
        canvas.add(layout.rect, gfx::Tiling{theme.picture("ground"), {side, side}});
    }
    draw_specks(canvas, layout);
}

void draw_moss(Canvas& canvas, const Grid& grid, const BoardLayout& layout) {
    const std::vector mosses = canvas.theme().among(moss_pictures);
    if (mosses.empty() || layout.cell < least_adorned_cell) {
        return;
    }
    // Drawn for every cell, so that a new wall changes no other.
    std::minstd_rand random;
    for (int position = 0; position < grid.size().area(); ++position) {
        const std::size_t choice = random() % (3 * mosses.size());
        if (choice < mosses.size() && grid.tiles()[position] == Tile::wall) {
            canvas.picture(mosses[choice], layout.rect_of(grid.cell_at(position)));
        }
    }
}

void draw_ornaments(Canvas& canvas, const Grid& grid, const BoardLayout& layout) {
    const std::vector ornaments = canvas.theme().among(ornament_pictures);
    if (ornaments.empty() || layout.cell < least_adorned_cell) {
        return;
    }
    const auto percent = static_cast<unsigned>(landscape_of(canvas.theme()).percent_ornamented);
    std::minstd_rand random;
    for (int position = 0; position < grid.size().area(); ++position) {
        const bool is_chosen = random() % 100 < percent;
        const std::size_t choice = random() / 16 % ornaments.size();
        const Tile tile = grid.tiles()[position];
        if (tile != Tile::wall && tile != Tile::sealed) {
            continue;
        }
        const Cell cell = grid.cell_at(position);
        if (const bool alone = tile == Tile::wall && stands_alone(grid, cell); alone || is_chosen) {
            canvas.picture(
                ornaments[alone ? choice % std::min<std::size_t>(ornaments.size(), 2) : choice],
                layout.rect_of(cell).grown(layout.cell / 4));
        }
    }
}

void draw_fringe(Canvas& canvas, Edges edges, const BoardLayout& layout) {
    const std::vector plants = canvas.theme().among(fringe_pictures);
    if (plants.empty() || edges != Edges::wrap || layout.border == 0) {
        return;
    }
    const int side = 3 * layout.border;
    const gfx::Rect line = layout.rect.grown(side / 2);
    std::minstd_rand random;
    const auto plant = [&](int x, int y) {
        canvas.picture(plants[random() % plants.size()], gfx::Rect::around({x, y}, {side, side}));
    };
    // A clump at each end, so that the way out between them is plain.
    const auto along = [&](int from, int to, auto place) {
        const int reach = std::min(3 * side / 2, (to - from) / 8);
        for (int inwards = 0; inwards <= reach; inwards += side * 2 / 3) {
            place(from + inwards);
            place(to - inwards);
        }
    };
    const gfx::Rect ends = layout.rect.grown(side / 6);
    along(ends.x, ends.right(), [&](int x) { plant(x, line.y); });
    along(ends.x, ends.right(), [&](int x) { plant(x, line.bottom() + 1); });
    along(ends.y, ends.bottom(), [&](int y) { plant(line.x, y); });
    along(ends.y, ends.bottom(), [&](int y) { plant(line.right() + 1, y); });
}

}  // namespace snake::ui
