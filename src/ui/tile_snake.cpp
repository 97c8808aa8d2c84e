#include "ui/snake_parts.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

/// The picture for a segment behind the head.
gfx::Sprite segment_sprite(const Theme& theme, const Figure& figure, std::size_t index) {
    const auto& body = figure.snake().body;
    const gfx::Size size = figure.layout.square(1);
    const Direction entered = body[index].entered;
    const Direction exit = body[index - 1].entered;
    const int degrees = degrees_of(figure.moment.progress < 0.5F ? entered : exit);
    if (index + 1 == body.size() && theme.has("tail")) {
        return {"tail", size, degrees};
    }
    const int turn = turn_sign(entered, exit);
    if (turn != 0 && theme.movement == Movement::step && theme.has("bend")) {
        // An anticlockwise bend is a clockwise one gone through backwards.
        return {"bend", size, degrees_of(turn > 0 ? entered : opposite(exit))};
    }
    return {"body", size, degrees};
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

}  // namespace

void draw_tile_snake(Canvas& canvas, const Figure& figure, Coat coat) {
    const Snake& snake = figure.snake();
    // The segment that a snake has just grown stays where it is.
    const std::size_t sliding =
        snake.alive ? figure.moment.previous.snakes[figure.seat].body.size() : 0;
    const auto centre_of = [&](std::size_t index) {
        const Segment& segment = snake.body[index];
        const int lag = index < sliding ? figure.pose.lag : 0;
        return figure.layout.centre_of(segment.cell) -
               vector_of(segment.entered) * static_cast<float>(lag);
    };
    for (std::size_t index = snake.body.size() - 1; index > 0; --index) {
        gfx::Sprite sprite = segment_sprite(canvas.theme(), figure, index);
        sprite.tint = coat.tint;
        const Vec centre = centre_of(index) + Vec::of(0, coat.drop);
        figure.for_each_copy(centre, [&](Vec offset) { canvas.sprite(sprite, centre + offset); });
    }

    Figure squared = figure;
    squared.pose.head = centre_of(0);
    squared.pose.head_degrees = degrees_of(facing(canvas.theme(), figure));
    figure.for_each_copy(squared.pose.head,
                         [&](Vec offset) { draw_head(canvas, squared, offset, coat); });
}

}  // namespace snake::ui
