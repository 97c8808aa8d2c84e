#include <utility>

#include "ui/easing.hpp"
#include "ui/snake/head_view.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

/// A tile's place: `back` pixels short of the centre of a stretch of the course.
struct TilePlace {
    std::size_t index = 0;
    int back = 0;
};

gfx::Sprite body_sprite(const PosedSnake& posed, int degrees) {
    return {.picture = posed.style.body,
            .size = posed.layout.square(1),
            .degrees = degrees,
            .recolor = posed.style.recolor};
}

/// The picture for a segment behind the head.
gfx::Sprite segment_sprite(const Theme& theme, const PosedSnake& posed, TilePlace place,
                           bool is_tail) {
    const Direction entered = posed.course[place.index].entered;
    const Direction exit = posed.course[place.index - 1].entered;
    gfx::Sprite sprite =
        body_sprite(posed, degrees_of(2 * place.back > posed.layout.cell ? entered : exit));
    const int turn = turn_sign(entered, exit);
    if (is_tail && theme.has(posed.style.tail)) {
        sprite.picture = posed.style.tail;
        sprite.recolor = posed.style.end_recolor;
    } else if (turn != 0 && theme.movement == Movement::step && theme.has("bend") &&
               !posed.style.bend.empty()) {
        // An anticlockwise bend is a clockwise one gone through backwards.
        sprite.degrees = degrees_of(turn > 0 ? entered : opposite(exit));
        sprite.picture = posed.style.bend;
        sprite.recolor.bent = true;
    }
    return sprite;
}

/// A square head stays square to the grid. A gliding one shows a press before its step.
Direction facing(const Theme& theme, const PosedSnake& posed) {
    const Snake& snake = posed.snake();
    if (theme.movement == Movement::step) {
        return posed.course[0].entered;
    }
    return snake.alive ? posed.figure.next_turn.value_or(snake.heading) : snake.heading;
}

/// A copy that only touches the board would still drop its shadow on it.
int tile_reach(const BoardLayout& layout) {
    return std::max(layout.cell / 2 - 1, 1);
}

/// Calls `draw` with the centre and the percentage of each copy of a segment that is within
/// `reach` of the board. In a teleport it shrinks at one end and grows at the other.
template <typename Draw>
void place_segment(const PosedSnake& posed, TilePlace at, int reach, Draw draw) {
    const Stretch stretch = posed.course[at.index];
    const Vec centre =
        posed.layout.centre_of(stretch.cell) - stride_to(stretch) * static_cast<float>(at.back);
    const auto place = [&](Vec point, float share) {
        posed.layout.for_each_copy(point, posed.moment.state.rules.edges, reach, [&](Vec offset) {
            draw(point + offset, coarse_percent(share));
        });
    };
    const auto teleport = at.back > 0 ? teleport_offset(posed, at.index) : std::nullopt;
    const float behind = static_cast<float>(at.back) / posed.layout.length(1);
    if (teleport) {
        place(centre + *teleport, ease_out(behind));
    }
    place(centre, teleport ? ease_out(1 - behind) : 1);
}

int swelling_percent(const PosedSnake& posed, std::size_t index) {
    const auto behind = static_cast<float>(index);
    const auto lump = posed.expression.lump_near(behind);
    return lump ? coarse_percent(1 + 0.3F * lump->size *
                                         ramp(std::abs(lump->cells_behind_head - behind), 1.5F, 0))
                : 100;
}

/// What can be crossed is a pale tile in a dashed frame, and casts no shadow.
void draw_tile(Canvas& canvas, const PosedSnake& posed, const gfx::Sprite& sprite, Vec centre,
               float solidity, SnakePass pass) {
    if (solidity < 1 && !pass.shadow) {
        const Canvas::Layer pale(canvas, canvas.bounds(), posed.faint_opacity());
        canvas.sprite(sprite, centre);
    }
    const Canvas::Layer changing(canvas, canvas.bounds(), solidity);
    pass.draw(canvas, sprite, centre);
}

/// Gaps stay where they are on the board, so a tile that slides into one is cut at its edge.
void draw_sliding_tile(Canvas& canvas, const PosedSnake& posed, const gfx::Sprite& sprite,
                       Vec centre, TilePlace place, SnakePass pass) {
    const Course& course = posed.course;
    if (course.is_plain()) {
        pass.draw(canvas, sprite, centre);
        return;
    }
    const Stretch to = course[place.index];
    const float left = place.back > 0 && place.index + 1 < course.size()
                           ? course[place.index + 1].solidity
                           : to.solidity;
    if (left == to.solidity || to.swerve != 0) {
        draw_tile(canvas, posed, sprite, centre,
                  2 * place.back > posed.layout.cell ? left : to.solidity, pass);
        return;
    }
    for (const auto& [solidity, ahead] :
         {std::pair{left, place.back - posed.layout.cell}, {to.solidity, place.back}}) {
        const Vec middle = centre + vector_of(to.entered) * static_cast<float>(ahead);
        const gfx::Point corner = (middle - Vec{0.5F, 0.5F} * posed.layout.length(1)).rounded();
        const Canvas::Layer cell(
            canvas,
            pass.placed(gfx::Rect{corner.x, corner.y, posed.layout.cell, posed.layout.cell}));
        draw_tile(canvas, posed, sprite, centre, solidity, pass);
    }
}

/// What stays in its cell as the tiles slide by: the frames of gaps, and a tile that joins the two
/// lanes of a gate, which would only touch at a corner.
void draw_fixed_parts(Canvas& canvas, const PosedSnake& posed, int lag, int tip, SnakePass pass) {
    const BoardLayout& layout = posed.layout;
    for (std::size_t index = 0; index < posed.course.size(); ++index) {
        const Stretch stretch = posed.course[index];
        const int distance = static_cast<int>(index) * layout.cell;
        if (stretch.solidity < 1 && !pass.shadow && index > 0) {
            const Canvas::Layer leaving(
                canvas, canvas.bounds(),
                ramp(static_cast<float>(distance - tip), layout.length(1), 0));
            canvas.sprite({.picture = "faint_tile",
                           .size = layout.square(1),
                           .recolor = {.color = posed.style.recolor.color}},
                          layout.centre_of(stretch.cell));
        }
        const int corner = distance + layout.cell / 2;
        if (stretch.swerve != 0 && corner > lag && corner < tip) {
            gfx::Sprite joint =
                body_sprite(posed, degrees_of(stretch.entered) + 45 * stretch.swerve);
            joint.stretch = {125, 90};
            draw_tile(canvas, posed, joint,
                      layout.centre_of(stretch.cell) - stride_to(stretch) * layout.length(0.5F),
                      stretch.solidity, pass);
        }
    }
}

void draw_tiles(Canvas& canvas, const PosedSnake& posed, int lag, SnakePass pass) {
    const Theme& theme = canvas.theme();
    const int cell = posed.layout.cell;
    const int tip = posed.pose.tip;
    const Canvas::Layer layer(canvas, canvas.bounds(), pass.body_opacity);
    const auto draw = [&](TilePlace place, bool is_tail, int grown) {
        gfx::Sprite sprite = segment_sprite(theme, posed, place, is_tail);
        place_segment(posed, place, tile_reach(posed.layout), [&](Vec centre, int percent) {
            sprite.percent = percent * grown * swelling_percent(posed, place.index) / 10'000;
            draw_sliding_tile(canvas, posed, sprite, centre, place, pass);
        });
    };
    if (!posed.course.is_plain()) {
        draw_fixed_parts(canvas, posed, lag, tip, pass);
    }
    const TilePlace tail{static_cast<std::size_t>(tip / cell), tip % cell};
    if (tail.index == 0 || tip == lag) {
        return;
    }
    draw(tail, true, 100);
    for (std::size_t index = tail.index; index > 0; --index) {
        // A segment swells out of a tail that waits, and dwindles into one that hurries.
        const int room = tip - static_cast<int>(index) * cell - lag;
        if (room >= cell || (room > 0 && !theme.has(posed.style.tail))) {
            draw({index, lag}, false, 100);
        } else if (room > 0) {
            draw({index, lag}, false,
                 coarse_percent(ease_out(static_cast<float>(room) / posed.layout.length(1))));
        }
    }
}

}  // namespace

void draw_tile_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    // Tiles do not recoil from a crash.
    const int lag = posed.snake().alive ? posed.pose.lag : 0;
    draw_tiles(canvas, posed, lag, pass);
    PosedSnake squared = posed;
    squared.pose.head_degrees = degrees_of(facing(canvas.theme(), posed));
    const auto for_each_head = [&](int reach, auto draw) {
        place_segment(posed, {0, lag}, reach, [&](Vec centre, int percent) {
            squared.pose.head = centre;
            squared.pose.head_percent = percent * posed.pose.head_percent / 100;
            draw();
        });
    };
    for_each_head(tile_reach(posed.layout), [&] { draw_head(canvas, squared, {}, pass); });
    if (!pass.shadow) {
        for_each_head(2 * posed.layout.cell, [&] { draw_hat(canvas, squared, {}); });
    }
}

}  // namespace snake::ui
