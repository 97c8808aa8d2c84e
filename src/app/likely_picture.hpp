#pragma once

#include "snake/rules.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"

namespace snake::app {

/// What a launch most likely opens on. Once that has been painted, the real first picture finds its
/// glyphs and sprites made and most of its tiles unchanged.
void draw_likely_picture(ui::Canvas& canvas, const ui::Catalogue& text, const Setup& setup);

}  // namespace snake::app
