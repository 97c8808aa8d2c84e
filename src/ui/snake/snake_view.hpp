#pragma once

#include <utility>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Draws one snake in the style of the canvas's skin. Its shadow is apart, because it lies under
/// the food and other snakes.
class SnakeView {
public:
    SnakeView(Moment moment, std::size_t seat, const BoardLayout& layout)
        : moment_(std::move(moment)), seat_(seat), layout_(layout) {}

    void draw_shadow(Canvas& canvas) const;
    void draw(Canvas& canvas) const;

private:
    Moment moment_;
    std::size_t seat_;
    BoardLayout layout_;
};

/// A short length of the seat's snake, with its head, to stand for it in a list.
void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area);

}  // namespace snake::ui
