#include "ui/board_view.hpp"

#include <vector>

#include "formats/names.hpp"
#include "ui/easing.hpp"
#include "ui/edges_view.hpp"
#include "ui/motion.hpp"
#include "ui/snake_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

void draw_ground(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    canvas.add(layout.rect, gfx::Chequer{theme.board, theme.board_alternate, layout.cell});
    if (theme.has("background")) {
        canvas.add(layout.rect, gfx::Tiling{"background", layout.rect.size()});
    }
    // On the tiny cells of a huge board, a pattern would only be noise.
    constexpr int least_patterned_cell = 8;
    if (theme.has("ground") && layout.cell >= least_patterned_cell) {
        canvas.add(layout.rect, gfx::Tiling{"ground", layout.square(1)});
    }
}

void draw_fruit(Canvas& canvas, const Food& food, float scale, const BoardLayout& layout) {
    const gfx::Vec centre = layout.centre_of(food.cell);
    const gfx::Sprite fruit{formats::fruit_names[food.fruit],
                            layout.square(canvas.theme().food_cells, canvas.px(9)), 0,
                            gfx::to_pixel(scale * 20) * 5};
    if (canvas.theme().casts_shadows()) {
        const Canvas::Layer board(canvas, layout.rect);
        gfx::Sprite shadow = fruit;
        shadow.tint = canvas.theme().shadow;
        canvas.sprite(shadow, centre + gfx::Vec{0, layout.length(shadow_drop)});
    }
    canvas.sprite(fruit, centre);
}

/// Eaten food stays until the mouth reaches it, and new food swells into place.
void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const float progress = as_shown(moment, canvas.theme()).progress;
    const bool lively = motion_of(canvas) == Motion::lively;
    for (const Food& food : moment.previous.food) {
        if (moment.state.grid[food.cell] != Tile::food) {
            const float left = ramp(progress, 0.9F, 0.1F);
            draw_fruit(canvas, food, lively ? left : std::round(left), layout);
        }
    }
    for (const Food& food : moment.state.food) {
        const bool is_new = moment.previous.grid[food.cell] != Tile::food;
        draw_fruit(canvas, food, is_new && lively ? progress + 0.45F * there_and_back(progress) : 1,
                   layout);
    }
}

/// Along the top or bottom of the board. The card of the result keeps away from the head, so the
/// edge nearer the head is free, unless the head is there itself.
void draw_game_over(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const gfx::Rect board = layout.rect;
    const gfx::Size size{board.width * 3 / 4, board.height / 5};
    const int head = layout.rect_of(moment.state.snakes.front().head()).centre().y - board.y;
    const int quarter = 4 * head / board.height;
    const int middle =
        quarter % 2 == 1 ? board.y + board.height / 8 : board.bottom() - board.height / 8;
    const Canvas::Layer fading(canvas, board, ramp(moment.since_end, 250ms, 450ms));
    canvas.picture("game_over", gfx::Rect::around({board.centre().x, middle}, size));
}

}  // namespace

void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                const std::optional<Moment>& ghost) {
    draw_edges(canvas, moment.state.rules.edges, layout);
    draw_ground(canvas, layout);
    if (ghost) {
        const Canvas::Layer faint(canvas, canvas.bounds(),
                                  ghost->state.snakes.front().alive ? 0.38F : 0.22F);
        SnakeView(*ghost, 0, layout).draw(canvas);
    }

    std::vector<SnakeView> snakes;
    for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
        snakes.emplace_back(moment, seat, layout).draw_shadow(canvas);
    }
    draw_food(canvas, moment, layout);
    for (const SnakeView& snake : snakes) {
        snake.draw(canvas);
    }
    if (moment.state.phase == Phase::over && canvas.theme().has("game_over")) {
        draw_game_over(canvas, moment, layout);
    }
}

}  // namespace snake::ui
