#pragma once

#include <span>
#include <string_view>

#include "ui/canvas.hpp"

namespace snake::ui {

/// A bar for each of `values`, which must not be empty. A star marks the first of the highest.
void draw_chart(Canvas& canvas, gfx::Rect area, std::span<const int> values,
                std::string_view caption);

/// A value under its caption.
void draw_figure(Canvas& canvas, gfx::Rect area, std::string_view caption, std::string_view value);

}  // namespace snake::ui
