#include "ui/easing.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

gfx::Sprite body_sprite(const Figure& figure, int degrees) {
    return {.picture = figure.livery.body,
            .size = figure.layout.square(1),
            .degrees = degrees,
            .dye = figure.livery.dye};
}

/// The picture for a segment behind the head.
gfx::Sprite segment_sprite(const Theme& theme, const Figure& figure, std::size_t index) {
    const auto& body = figure.snake().body;
    const Direction entered = body[index].entered;
    const Direction exit = body[index - 1].entered;
    gfx::Sprite sprite =
        body_sprite(figure, degrees_of(figure.moment.progress < 0.5F ? entered : exit));
    const int turn = turn_sign(entered, exit);
    if (index + 1 == body.size() && theme.has("tail")) {
        sprite.picture = "tail";
        sprite.dye = figure.livery.end_recolor;
    } else if (turn != 0 && theme.movement == Movement::step && theme.has("bend")) {
        // An anticlockwise bend is a clockwise one gone through backwards.
        sprite.degrees = degrees_of(turn > 0 ? entered : opposite(exit));
        sprite.picture = figure.livery.bend;
        sprite.dye.bent = true;
    }
    return sprite;
}

/// A square head stays square to the grid. A gliding one shows a press before its step.
Direction facing(const Theme& theme, const Figure& figure) {
    const Snake& snake = figure.snake();
    if (theme.movement == Movement::step) {
        return snake.body.front().entered;
    }
    return snake.alive ? figure.moment.next_turns[figure.seat].value_or(snake.heading)
                       : snake.heading;
}

/// Calls `draw` with the centre and the percentage of each copy of a segment. In a leap it shrinks
/// at one end and grows at the other.
template <typename Draw>
void place_segment(const Figure& figure, std::size_t index, Draw draw) {
    const Segment& segment = figure.snake().body[index];
    // The segment that a snake has just grown stays where it is.
    const bool slides = figure.snake().alive && index < figure.before().body.size();
    const Vec centre =
        figure.layout.centre_of(segment.cell) -
        vector_of(segment.entered) * static_cast<float>(slides ? figure.pose.lag : 0);
    // A copy that only touches the board would still drop its shadow on it.
    const int reach = std::max(figure.layout.cell / 2 - 1, 1);
    const auto place = [&](Vec point, float share) {
        figure.layout.for_each_copy(point, figure.moment.state.rules.edges, reach, [&](Vec offset) {
            draw(point + offset, coarse_percent(share));
        });
    };
    const auto leap = leap_of(figure, index);
    if (leap) {
        place(centre + *leap, ease_out(1 - figure.moment.progress));
    }
    place(centre, leap ? ease_out(figure.moment.progress) : 1);
}

void draw_tiles(Canvas& canvas, const Figure& figure, Coat coat) {
    const Canvas::Layer layer(canvas, canvas.bounds(), coat.solidity);
    const auto draw = [&](gfx::Sprite sprite, Vec centre, int percent) {
        sprite.tint = coat.tint;
        sprite.percent = percent;
        canvas.sprite(sprite, centre + Vec::of(0, coat.drop));
    };
    // What a snake has lost dwindles where it lay.
    const auto& old_body = figure.before().body;
    for (std::size_t index = figure.snake().body.size(); index < old_body.size(); ++index) {
        draw(body_sprite(figure, degrees_of(old_body[index - 1].entered)),
             figure.layout.centre_of(old_body[index].cell),
             coarse_percent(1 - figure.moment.progress));
    }
    for (std::size_t index = figure.snake().body.size() - 1; index > 0; --index) {
        const gfx::Sprite sprite = segment_sprite(canvas.theme(), figure, index);
        // As a snake grows, its tail stays and a segment swells out of it.
        const bool sprouts = index + 1 == old_body.size() && index + 1 < figure.snake().body.size();
        const int grown = sprouts && canvas.theme().has("tail")
                              ? coarse_percent(ease_out(figure.moment.progress))
                              : 100;
        place_segment(figure, index, [&](Vec centre, int percent) {
            draw(sprite, centre, percent * grown / 100);
        });
    }
}

}  // namespace

void draw_tile_snake(Canvas& canvas, const Figure& figure, Coat coat) {
    draw_tiles(canvas, figure, coat);
    Figure squared = figure;
    squared.pose.head_degrees = degrees_of(facing(canvas.theme(), figure));
    place_segment(figure, 0, [&](Vec centre, int percent) {
        squared.pose.head = centre;
        squared.pose.head_percent = percent;
        draw_head(canvas, squared, {}, coat);
    });
}

}  // namespace snake::ui
