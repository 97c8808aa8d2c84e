#include "ui/easing.hpp"
#include "ui/snake/head_view.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

gfx::Sprite body_sprite(const PosedSnake& posed, int degrees) {
    return {.picture = posed.style.body,
            .size = posed.layout.square(1),
            .degrees = degrees,
            .recolor = posed.style.recolor};
}

/// The picture for a segment behind the head.
gfx::Sprite segment_sprite(const Theme& theme, const PosedSnake& posed, std::size_t index) {
    const auto& body = posed.snake().body;
    const Direction entered = body[index].entered;
    const Direction exit = body[index - 1].entered;
    gfx::Sprite sprite =
        body_sprite(posed, degrees_of(posed.moment.progress < 0.5F ? entered : exit));
    const int turn = turn_sign(entered, exit);
    if (index + 1 == body.size() && theme.has("tail")) {
        sprite.picture = "tail";
        sprite.recolor = posed.style.end_recolor;
    } else if (turn != 0 && theme.movement == Movement::step && theme.has("bend")) {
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
        return snake.body.front().entered;
    }
    return snake.alive ? posed.moment.next_turns[posed.seat].value_or(snake.heading)
                       : snake.heading;
}

/// Calls `draw` with the centre and the percentage of each copy of a segment. In a teleport it
/// shrinks at one end and grows at the other.
template <typename Draw>
void place_segment(const PosedSnake& posed, std::size_t index, Draw draw) {
    const Segment& segment = posed.snake().body[index];
    // The segment that a snake has just grown stays where it is.
    const bool slides = posed.snake().alive && index < posed.before().body.size();
    const Vec centre = posed.layout.centre_of(segment.cell) -
                       vector_of(segment.entered) * static_cast<float>(slides ? posed.pose.lag : 0);
    // A copy that only touches the board would still drop its shadow on it.
    const int reach = std::max(posed.layout.cell / 2 - 1, 1);
    const auto place = [&](Vec point, float share) {
        posed.layout.for_each_copy(point, posed.moment.state.rules.edges, reach, [&](Vec offset) {
            draw(point + offset, coarse_percent(share));
        });
    };
    const auto teleport = teleport_offset(posed, index);
    if (teleport) {
        place(centre + *teleport, ease_out(1 - posed.moment.progress));
    }
    place(centre, teleport ? ease_out(posed.moment.progress) : 1);
}

int swelling_percent(const PosedSnake& posed, std::size_t index) {
    const auto behind = static_cast<float>(index);
    const auto lump = posed.expression.lump_near(behind);
    return lump ? coarse_percent(1 + 0.3F * lump->size *
                                         ramp(std::abs(lump->cells_behind_head - behind), 1.5F, 0))
                : 100;
}

void draw_tiles(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    const Canvas::Layer layer(canvas, canvas.bounds(), pass.body_opacity);
    const auto draw = [&](gfx::Sprite sprite, Vec centre, int percent) {
        sprite.percent = percent;
        pass.draw(canvas, sprite, centre);
    };
    // What a snake has lost dwindles where it lay.
    const auto& old_body = posed.before().body;
    for (std::size_t index = posed.snake().body.size(); index < old_body.size(); ++index) {
        draw(body_sprite(posed, degrees_of(old_body[index - 1].entered)),
             posed.layout.centre_of(old_body[index].cell),
             coarse_percent(1 - posed.moment.progress));
    }
    for (std::size_t index = posed.snake().body.size() - 1; index > 0; --index) {
        const gfx::Sprite sprite = segment_sprite(canvas.theme(), posed, index);
        // As a snake grows, its tail stays and a segment swells out of it.
        const bool sprouts = index + 1 == old_body.size() && index + 1 < posed.snake().body.size();
        const int grown = sprouts && canvas.theme().has("tail")
                              ? coarse_percent(ease_out(posed.moment.progress))
                              : 100;
        place_segment(posed, index, [&](Vec centre, int percent) {
            draw(sprite, centre, percent * grown * swelling_percent(posed, index) / 10'000);
        });
    }
}

}  // namespace

void draw_tile_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    draw_tiles(canvas, posed, pass);
    PosedSnake squared = posed;
    squared.pose.head_degrees = degrees_of(facing(canvas.theme(), posed));
    place_segment(posed, 0, [&](Vec centre, int percent) {
        squared.pose.head = centre;
        squared.pose.head_percent = percent;
        draw_head(canvas, squared, {}, pass);
    });
}

}  // namespace snake::ui
