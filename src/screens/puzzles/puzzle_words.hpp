#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/level/level.hpp"
#include "screens/puzzles/puzzle_controls.hpp"
#include "screens/puzzles/puzzle_hint.hpp"

namespace snake::screens {

/// With no title.
PuzzleCaption advice_caption(Advice advice, const std::string& undo_key, const ui::Catalogue& text);

/// The moves against the par, with a star for a solution that meets it.
ui::Card solved_card(std::int64_t moves, std::optional<formats::Par> par,
                     const ui::Catalogue& text);

}  // namespace snake::screens
