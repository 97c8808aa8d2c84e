#pragma once

#include <string>

#include "career/squares.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"

namespace snake::screens {

/// Such as "Bronze".
std::string medal_name(career::Medal medal, const ui::Catalogue& text);

/// Such as "Keys, small".
std::string square_name(career::Square square, const ui::Catalogue& text);

/// Which foods do not count for the square's medals. Empty if all do.
std::string counting_note(career::Square square, const ui::Catalogue& text);

/// In the largest square that `area` holds. With no medal, it shows the empty place for one.
void draw_medal(ui::Canvas& canvas, career::Medal medal, gfx::Rect area, bool assisted = false);

}  // namespace snake::screens
