#pragma once

#include <string_view>

#include "formats/look.hpp"
#include "ui/canvas.hpp"

// The wardrobe's foods, which stand for the apple.

namespace snake::ui {

/// Drawn in the manner of this skin.
std::string_view picture_of(formats::Dish dish, const Theme& theme);

/// The skin's own, unless it is an apple and the canvas's look has another food.
std::string_view food_picture(const Canvas& canvas, Fruit fruit);

/// For its crumbs, and for the food itself where a cell is too small for a picture.
gfx::Color food_color(const Canvas& canvas, Fruit fruit);

}  // namespace snake::ui
