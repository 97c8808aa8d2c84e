#pragma once

#include <string>
#include <vector>

#include "screens/board/board_frame.hpp"

// What the cards of a local round say, before its parts add to them.

namespace snake::screens {

/// Explains the modes, and the pieces that a level has placed.
std::vector<ui::Card::Line> legend_of(const Setup& setup, const ui::Catalogue& text);

/// Names the level or the trial, and its goal. It has no title for a plain round.
ui::Card start_card(const Setup& setup, const BoardFrame& frame, const std::string& author,
                    const ui::Catalogue& text);

/// For a round that is no match.
ui::Card end_card(const Setup& setup, const BoardFrame& frame, const ui::Catalogue& text);

/// How many stars a win or a record is worth, so that a small one is not made much of.
int stars_for_foods(int foods);

}  // namespace snake::screens
