#pragma once

#include <span>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// The largest board that `area` holds, with room for its edges.
BoardLayout lay_out_board(const Canvas& canvas, BoardSize size, gfx::Rect area);

/// The board and all that is on it. The snake of a `ghost` shows faintly under them.
void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                const std::optional<Moment>& ghost = {});

/// The same with nothing laid over it, such as fog.
void draw_lit_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                    const std::optional<Moment>& ghost = {});

/// Dots along the way that the autopilot means to go.
void draw_route(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                std::span<const Cell> route);

}  // namespace snake::ui
