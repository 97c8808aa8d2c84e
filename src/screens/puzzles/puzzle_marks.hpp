#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

// The cells next to the head: what is marked on them, and what a click on one means.

namespace snake::screens {

/// By `Direction`.
inline constexpr std::array<std::string_view, 4> way_icons{"icons/up", "icons/right", "icons/down",
                                                           "icons/left"};

/// A frame round the cell that lies that way, and an arrow into it.
void draw_hinted_move(ui::Canvas& canvas, const State& state, Direction way,
                      const ui::BoardLayout& board);

/// On the side of the head that met something solid. `share` runs from 0 to 1.
void draw_refused_move(ui::Canvas& canvas, const State& state, Direction way, float share,
                       const ui::BoardLayout& board);

/// The way to the cell at that point, if it is next to the head, across a wrapping edge too.
std::optional<Direction> way_to_click(const State& state, gfx::Point at,
                                      const ui::BoardLayout& board);

}  // namespace snake::screens
