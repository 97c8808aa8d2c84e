#pragma once

#include <vector>

#include "screens/board/board_frame.hpp"

// What the cards of a local round say, before its parts add to them.

namespace snake::screens {

/// Explains the modes.
std::vector<ui::Card::Line> legend_of(const Rules& rules, const ui::Catalogue& text);

/// Names the level or the trial. It has no title for a plain round.
ui::Card start_card(const Setup& setup, const ui::Catalogue& text);

/// For a snake alone.
ui::Card end_card(const BoardFrame& frame, const ui::Catalogue& text);

/// How many stars a win or a record is worth, so that a small one is not made much of.
int stars_for_foods(int foods);

}  // namespace snake::screens
