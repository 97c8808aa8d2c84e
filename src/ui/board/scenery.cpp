#include "ui/board/scenery.hpp"

#include <random>
#include <utility>

namespace snake::ui {
namespace {

void draw_specks(Canvas& canvas, const BoardLayout& layout) {
    constexpr int least_cell = 12;
    constexpr int patch = 4;  // Each square of this many cells a side has one.
    const std::vector specks = canvas.theme().among(speck_pictures);
    if (specks.empty() || layout.cell < least_cell) {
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

}  // namespace

void draw_scenery(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    gfx::Scatter scenery{.color = theme.window,
                         .grain = canvas.px(2),
                         .layers = {{theme.among(back_scenery), 64, 7},
                                    {theme.among(middle_scenery), 48, 6, 75},
                                    {theme.among(front_scenery), 16, 8, 47}}};
    std::erase_if(scenery.layers, [](const auto& layer) { return layer.pictures.empty(); });
    if (!scenery.layers.empty()) {
        canvas.add(canvas.bounds(), std::move(scenery));
    }
}

void draw_ground(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    canvas.add(layout.rect, gfx::Chequer{theme.board, theme.board_alternate, layout.cell});
    if (theme.has("background")) {
        canvas.add(layout.rect, gfx::Tiling{"background", layout.rect.size()});
    }
    if (theme.has("ground") && layout.cell >= least_patterned_cell) {
        canvas.add(layout.rect, gfx::Tiling{"ground", layout.square(1)});
    }
    draw_specks(canvas, layout);
}

}  // namespace snake::ui
