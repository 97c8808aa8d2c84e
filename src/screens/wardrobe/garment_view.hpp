#pragma once

#include <string>

#include "career/unlocks.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"

namespace snake::screens {

/// Such as "Hat".
std::string garment_kind(career::Garment garment, const ui::Catalogue& text);

std::string garment_name(career::Garment garment, const ui::Catalogue& text);

/// In the largest square that `area` holds.
void draw_garment(ui::Canvas& canvas, career::Garment garment, gfx::Rect area);

/// The same, with its ground all over `area`.
void fill_with_garment(ui::Canvas& canvas, career::Garment garment, gfx::Rect area);

}  // namespace snake::screens
