#pragma once

#include "ui/catalogue.hpp"
#include "ui/hud/cards.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::ui {

/// The table at the end of a match, under the card's title and over its prompt and footnote.
void draw_results(Canvas& canvas, const Catalogue& text, const Card& card, const State& state,
                  std::span<const Nameplate> plates, gfx::Rect area);

}  // namespace snake::ui
