#pragma once

#include <span>

#include "screens/context.hpp"
#include "ui/catalogue.hpp"
#include "ui/hud/cards.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

/// Each living head, with room for its nameplate and its first steps.
std::vector<gfx::Rect> around_heads(const State& state, const ui::BoardLayout& layout);

/// What a match says over its board as it goes: the count before a bout, who took one, and the
/// results, which end with the prompt and footnote of `foot`.
void draw_match_card(ui::Canvas& canvas, const ui::Catalogue& text, const ui::Moment& moment,
                     const ui::BoardLayout& layout, std::span<const ui::Nameplate> plates,
                     ui::Card foot);

}  // namespace snake::screens
