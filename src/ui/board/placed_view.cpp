#include "ui/board/placed_view.hpp"

#include "ui/board/dishes.hpp"
#include "ui/modes/keys.hpp"
#include "ui/modes/tally.hpp"

namespace snake::ui {
namespace {

void draw_placed_food(Canvas& canvas, int turn, const BoardLayout& layout) {
    const gfx::Vec centre = layout.centre_of({});
    const bool waits = turn > 1;
    canvas.sprite({waits ? "number" : food_picture(canvas, Fruit::apple),
                   layout.square(waits ? 1 : canvas.theme().food_cells)},
                  centre);
    if (turn > 0) {
        draw_turn(canvas, turn, !waits, centre, layout);
    }
}

}  // namespace

void draw_placed(Canvas& canvas, const Placed& placed, gfx::Rect place) {
    const int side = std::max(std::min(place.width, place.height), 1);
    const BoardLayout layout{gfx::Rect::around(place.centre(), {side, side}), side};
    const gfx::Vec centre = layout.centre_of({});
    const auto draw = [&](std::string_view picture, float cells, Direction way = Direction::right) {
        canvas.sprite({picture, layout.square(cells), degrees_of(way)}, centre);
    };
    switch (placed.kind) {
        case Placed::Kind::food: draw_placed_food(canvas, placed.number, layout); break;
        case Placed::Kind::key:
            draw_lock_or_key(canvas,
                             {.kind = piece_kinds::key, .value = std::max(placed.number, 1)},
                             centre, 1, layout);
            break;
        case Placed::Kind::door:
            draw_door(canvas, {.kind = piece_kinds::door, .value = std::max(placed.number, 1)},
                      Direction::right, 0, layout);
            break;
        case Placed::Kind::crate: draw("crate", 1); break;
        case Placed::Kind::bridge: {
            const Canvas::Layer cell(canvas, layout.rect);
            draw("bridge_water", 1);
            for (const Direction way : directions) {
                draw("bridge_ramp", 2, way);
            }
            draw("bridge", 1);
            break;
        }
        case Placed::Kind::mine: draw("mine", 1.25F); break;
        case Placed::Kind::hunter: draw("hunter", 1.5F); break;
        case Placed::Kind::exit: draw("exit", 1.25F); break;
        case Placed::Kind::room: draw("room", 1); break;
        case Placed::Kind::goal: draw("goal", 1.25F); break;
        case Placed::Kind::arrow: draw("arrow_painted", 1, placed.direction); break;
    }
}

}  // namespace snake::ui
