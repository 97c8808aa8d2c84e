#pragma once

#include <optional>
#include <string>

#include "career/career.hpp"
#include "screens/context.hpp"

// How the daily's page and the calendar show a day.

namespace snake::screens {

/// Nothing for a day that was not played.
using DayResult = std::optional<career::Career::Daily>;

DayResult result_on(levels::Day day, const Context& context);

/// Such as "14".
std::string day_of_month(levels::Day day);

/// The start of a day's round, in a well.
void draw_day_board(ui::Canvas& canvas, const State& start, std::optional<Scenery> scenery,
                    gfx::Rect area);

/// Its medal, or a tick if it has none, and a flame if it counted for the streak.
void draw_day_marks(ui::Canvas& canvas, const DayResult& result, gfx::Rect area);

/// The best score under `caption`, with its medal.
void draw_day_best(ui::Canvas& canvas, const DayResult& result, const std::string& caption,
                   gfx::Rect area);

}  // namespace snake::screens
