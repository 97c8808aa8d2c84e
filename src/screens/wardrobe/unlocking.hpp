#pragma once

#include <string>
#include <vector>

#include "career/unlocks.hpp"
#include "screens/screen.hpp"

namespace snake::screens {

/// What to do, in a paragraph or two.
std::vector<std::string> requirement_words(const career::Requirement& requirement,
                                           const ui::Catalogue& text);

/// To the page or the round where it can be met.
Next way_to_meet(const career::Requirement& requirement, Context& context);

/// Does nothing while everything is unlocked, or until the rounds have been counted.
void take_off_unearned(Context& context);

}  // namespace snake::screens
