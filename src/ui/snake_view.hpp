#pragma once

#include "ui/canvas.hpp"
#include "ui/pose.hpp"

namespace snake::ui {

/// How far below a thing its shadow falls, in cells.
inline constexpr float shadow_drop = 0.13F;

/// Draws one snake. Its shadow is apart, because it lies under the food and other snakes.
class SnakeView {
public:
    SnakeView(const Moment& moment, std::size_t seat, const BoardLayout& layout);

    void draw_shadow(Canvas& canvas) const;
    void draw(Canvas& canvas) const;

private:
    /// The snake itself, or its shadow.
    struct Coat {
        int drop = 0;
        std::optional<gfx::Color> tint;
    };

    gfx::Tube tube_at(int distance, Coat coat) const;
    void draw_body(Canvas& canvas, Coat coat) const;
    void draw_neck_and_head(Canvas& canvas, Coat coat) const;
    void draw_face(Canvas& canvas, gfx::Vec centre) const;
    void draw_daze(Canvas& canvas) const;

    const Moment& moment_;
    const Snake& snake_;
    BoardLayout layout_;
    Pose pose_;
};

}  // namespace snake::ui
