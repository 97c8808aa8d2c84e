#pragma once

#include <string_view>

#include "formats/look.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/seat_colours.hpp"

namespace snake::ui {

/// A square, upright picture for a tile. Empty for no hat.
std::string_view picture_of(formats::Hat hat);

/// A short, still snake in the canvas's look, on a patch of ground that fits `area`.
void draw_sample_snake(Canvas& canvas, gfx::Rect area);

}  // namespace snake::ui
