#pragma once

#include "career/achievement.hpp"
#include "screens/screen.hpp"

namespace snake::screens {

/// Starts a round that suits the achievement, or opens the page where it is earned.
Next try_for(career::Achievement achievement, Context& context);

}  // namespace snake::screens
