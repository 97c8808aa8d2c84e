#pragma once

#include "career/goals.hpp"
#include "ui/catalogue.hpp"
#include "ui/hud/prize_panels.hpp"

namespace snake::screens {

/// With words that say what kind of thing it is.
ui::ShownPrize show_gain(const career::Gain& gain, const ui::Catalogue& text);

/// With words that say what to do.
ui::ShownGoal show_goal(const career::NextGoal& goal, const ui::Catalogue& text);

/// For a player who has no goal left.
ui::ShownGoal show_all_earned(const ui::Catalogue& text);

}  // namespace snake::screens
