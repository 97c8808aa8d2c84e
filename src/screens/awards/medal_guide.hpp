#pragma once

#include "career/medal.hpp"
#include "screens/board/step_source.hpp"

// A medal during play, whether of a square or of a day.

namespace snake::screens {

/// Names it beside the points, with a chime.
void mark_medal(career::Medal medal, StepFeedback& step, Context& context);

ui::NextMedal next_medal_reading(career::Medal medal, int reached, int needed,
                                 const ui::Catalogue& text);

}  // namespace snake::screens
