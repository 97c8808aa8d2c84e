#pragma once

#include "formats/level/level.hpp"
#include "screens/context.hpp"
#include "ui/board/board_layout.hpp"

namespace snake::screens {

/// How a round stands, as far as its cards tell.
struct Standing {
    const Setup& setup;
    std::optional<formats::Par> par;  ///< In the campaign.
    const State& state;
    Duration since_end{};
    std::optional<int> countdown;
    bool assisted = false;
    bool record = false;
    bool can_rewind = false;
    bool step_by_step = false;
    std::optional<int> ghost_score;
};

/// The title, the countdown, or the card of a pause or an end; nothing during play.
void draw_play_card(ui::Canvas& canvas, const Context& context, const Standing& standing,
                    const ui::BoardLayout& layout);

}  // namespace snake::screens
