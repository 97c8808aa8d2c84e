#pragma once

#include <cstddef>
#include <string_view>

#include "ui/canvas.hpp"
#include "ui/snake/figure.hpp"

namespace snake::ui {

/// How a snake is made from the skin's pictures. The default leaves them alone.
struct SeatStyle {
    std::string_view body = "body";
    std::string_view bend = "bend";
    std::string_view tail = "tail";
    std::string_view head;     ///< With its own face, in place of the skin's head and its parts.
    std::string_view hat;      ///< Empty for none.
    gfx::Recolor recolor;      ///< For the body.
    gfx::Recolor end_recolor;  ///< For the head and the tail, which have no pattern.
};

/// A look, and the seat that wears it. What the look leaves as `own`, that seat keeps.
struct Outfit {
    formats::Look look;
    std::size_t wearer = 0;
    Liveries liveries{};
};

/// That of the canvas's `wearer` in a match. A lone snake is always the player's.
Outfit outfit_of(const Canvas& canvas, bool is_match);

SeatStyle seat_style(std::size_t seat, const Theme& theme, int cell, const Outfit& outfit = {});

/// The seat's style for its snake, a paler one for its twin, and others for an echo and a ghost.
SeatStyle figure_style(const Canvas& canvas, const Figure& figure, const State& state, int cell);

}  // namespace snake::ui
