#pragma once

#include <string>

#include "career/achievements.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"

namespace snake::screens {

std::string achievement_name(career::Achievement achievement, const ui::Catalogue& text);

/// What to do, in one sentence.
std::string achievement_task(career::Achievement achievement, const ui::Catalogue& text);

/// Full once it is earned.
void draw_headway_bar(ui::Canvas& canvas, const career::Headway& headway, gfx::Rect bar);

/// In the largest square that `area` holds.
void draw_achievement(ui::Canvas& canvas, career::Achievement achievement,
                      const career::Headway& headway, gfx::Rect area);

}  // namespace snake::screens
