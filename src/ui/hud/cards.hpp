#pragma once

#include <span>
#include <string>

#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"
#include "ui/snake/nameplates.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {

struct Card {
    std::string title;
    std::string detail;  ///< May be empty.
    Prompt prompt;
    std::string footnote;  ///< May be empty.
    float triumph = 0;     ///< From 0 to 1, stars spring up over the card.
    int stars = 3;         ///< How many of the three are lit.
};

/// A large digit, for the moments before play goes on.
void draw_countdown(Canvas& canvas, int count, gfx::Rect area, gfx::Rect keep_clear,
                    std::span<const gfx::Rect> others = {});

/// Where a card of this size goes in `area`: in the centre, unless that would hide `keep_clear`,
/// or more of `others` than some other place does.
gfx::Rect place_card(gfx::Size size, gfx::Rect area, gfx::Rect keep_clear,
                     std::span<const gfx::Rect> others = {});

void draw_card(Canvas& canvas, const Card& card, gfx::Rect area, gfx::Rect keep_clear,
               std::span<const gfx::Rect> others = {});

/// A few words, small enough to play under: at the top of `area`, or else at its bottom.
void draw_tag(Canvas& canvas, std::string_view words, gfx::Rect area, gfx::Rect keep_clear = {});

/// The title above the middle of `area` and the prompt below it, with the snake between them.
void draw_welcome(Canvas& canvas, std::string_view name, const Prompt& prompt, gfx::Rect area);

/// The table at the end of a match, under the card's title and over its prompt and footnote.
void draw_results(Canvas& canvas, const Catalogue& text, const Card& card, const State& state,
                  std::span<const Nameplate> plates, gfx::Rect area);

}  // namespace snake::ui
