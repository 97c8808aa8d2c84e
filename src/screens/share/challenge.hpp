#pragma once

#include <memory>
#include <string_view>

#include "screens/screen.hpp"

// Racing the ghost in a friend's challenge code.

namespace snake::screens {

/// Throws `formats::InputError` for a match or a puzzle.
void require_raceable(const formats::Replay& replay, std::string_view file_name);

/// Of the first code in the text. Throws `formats::InputError`.
formats::Replay round_to_race(std::string_view text);

/// Leads to the race.
std::unique_ptr<Screen> loading_challenge(Context& context, formats::Replay replay);

/// Takes up the challenge in the clipboard, or says why not.
Next paste_challenge(Context& context);

}  // namespace snake::screens
