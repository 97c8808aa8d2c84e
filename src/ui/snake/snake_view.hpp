#pragma once

#include <utility>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"
#include "ui/snake/seat_style.hpp"

namespace snake::ui {

/// Draws one snake in the style of the canvas's skin. Its shadow is apart, because it lies under
/// the food and other snakes.
class SnakeView {
public:
    SnakeView(Moment moment, const Figure& figure, const BoardLayout& layout)
        : moment_(std::move(moment)), figure_(figure), layout_(layout) {}

    /// Of the snake that a seat steers.
    SnakeView(const Moment& moment, std::size_t seat, const BoardLayout& layout)
        : SnakeView(moment, figure_of(moment, seat), layout) {}

    void draw_shadow(Canvas& canvas) const;
    void draw(Canvas& canvas) const;

private:
    Moment moment_;
    Figure figure_;
    BoardLayout layout_;
};

/// The snake of another round, faintly, with none of what its modes add to it.
void draw_ghost(Canvas& canvas, const Moment& ghost, const BoardLayout& layout);

/// A short length of the seat's snake, with its head, to stand for it in a list.
void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area);

/// Likewise, whatever the canvas says is worn.
void draw_short_snake(Canvas& canvas, std::size_t seat, const Outfit& outfit, gfx::Rect area);

}  // namespace snake::ui
