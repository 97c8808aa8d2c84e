#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/canvas.hpp"
#include "ui/hud/card_placer.hpp"
#include "ui/widgets.hpp"

// What stands over the board and is less than a card. Each returns where it was drawn.

namespace snake::ui {

/// The game's name, large, in the upper half of the board.
gfx::Rect draw_logo(Canvas& canvas, std::string_view name, const CardPlacer& placer,
                    gfx::Rect board, gfx::Rect area);

/// The prompt to start, in the lower half of the board.
gfx::Rect draw_start_prompt(Canvas& canvas, const Prompt& prompt, const CardPlacer& placer,
                            gfx::Rect board, gfx::Rect area);

/// A large digit, for the moments before play goes on.
gfx::Rect draw_countdown(Canvas& canvas, int count, const CardPlacer& placer, gfx::Point centre,
                         gfx::Rect area);

/// Who has taken a bout, beside the snake of that seat.
gfx::Rect draw_bout_result(Canvas& canvas, std::string_view words, std::optional<int> seat,
                           const CardPlacer& placer, gfx::Point centre, gfx::Rect area);

/// A few words, small enough to play under: at the top of `area`, or else at its bottom.
/// With a key, they are a prompt.
gfx::Rect draw_tag(Canvas& canvas, const Prompt& tag, int middle, gfx::Rect area,
                   gfx::Rect keep_clear = {});

}  // namespace snake::ui
