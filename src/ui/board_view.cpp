#include "ui/board_view.hpp"

#include <vector>

#include "formats/names.hpp"
#include "ui/easing.hpp"
#include "ui/edges_view.hpp"
#include "ui/snake_view.hpp"

namespace snake::ui {
namespace {

void draw_fruit(Canvas& canvas, const Food& food, float scale, const BoardLayout& layout) {
    const gfx::Vec centre = layout.centre_of(food.cell);
    const gfx::Sprite fruit{formats::fruit_names[food.fruit], layout.square(1.2F, canvas.px(9)), 0,
                            gfx::to_pixel(scale * 20) * 5};
    {
        const Canvas::Layer board(canvas, layout.rect);
        gfx::Sprite shadow = fruit;
        shadow.tint = canvas.theme().shadow;
        canvas.sprite(shadow, centre + gfx::Vec{0, layout.length(shadow_drop)});
    }
    canvas.sprite(fruit, centre);
}

/// Eaten food stays until the mouth reaches it, and new food swells into place.
void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const float progress = moment.progress;
    for (const Food& food : moment.previous.food) {
        if (moment.state.grid[food.cell] != Tile::food) {
            draw_fruit(canvas, food, ramp(progress, 0.9F, 0.1F), layout);
        }
    }
    for (const Food& food : moment.state.food) {
        const bool is_new = moment.previous.grid[food.cell] != Tile::food;
        draw_fruit(canvas, food, is_new ? progress + 0.45F * there_and_back(progress) : 1, layout);
    }
}

}  // namespace

void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    draw_edges(canvas, moment.state.rules.edges, layout);
    canvas.add(layout.rect, gfx::Chequer{theme.board, theme.board_alternate, layout.cell});

    std::vector<SnakeView> snakes;
    for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
        snakes.emplace_back(moment, seat, layout).draw_shadow(canvas);
    }
    draw_food(canvas, moment, layout);
    for (const SnakeView& snake : snakes) {
        snake.draw(canvas);
    }
}

}  // namespace snake::ui
