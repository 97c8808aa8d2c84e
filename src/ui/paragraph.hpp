#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/canvas.hpp"

namespace snake::ui {

/// Breaks text into lines no wider than `width`: at spaces, between Chinese characters, and
/// anywhere in a word that is longer than a line.
std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, int size, int width);

/// `text`, or as much of it as fits before an ellipsis.
std::string shorten(const Canvas& canvas, std::string_view text, int size, int width);

constexpr int line_height(int text_size) {
    return text_size * 7 / 5;
}

/// Wraps text from the top of `area` and returns the height used. What has no room is cut off
/// with an ellipsis.
int draw_paragraph(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
                   Align align = Align::left);

/// One line in the vertical middle of `area`, shortened if it is wider.
void draw_line(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
               Align align = Align::left);

}  // namespace snake::ui
