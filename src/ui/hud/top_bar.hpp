#pragma once

#include <bitset>

#include "snake/state.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"

namespace snake::ui {

struct TopBar {
    const State& state;
    bool boosting = false;
    bool assisted = false;
    bool muted = false;
    std::optional<int> score_to_beat;  ///< 0 before the first round.
    std::string heading;               ///< Takes the place of the menu button.
    bool heading_is_button = false;
    std::string_view menu_key = "Esc";
    std::bitset<max_seats> own_seats;  ///< Those that a person at this machine steers.
};

gfx::Rect top_bar_rect(const Canvas& canvas);
gfx::Rect below_top_bar(const Canvas& canvas);
gfx::Rect menu_button_rect(const Canvas& canvas);

/// The numbers of the round, as many as fit, and the menu button.
void draw_top_bar(Canvas& canvas, const Catalogue& text, const TopBar& bar);

}  // namespace snake::ui
