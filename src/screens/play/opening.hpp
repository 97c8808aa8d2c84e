#pragma once

#include "screens/screen.hpp"
#include "snake/round.hpp"

namespace snake::screens {

/// What the board can be asked to show.
using Opening = std::variant<RoundChoice, Continue, Race>;

using Unfinished = std::optional<std::pair<storage::SaveId, storage::SavedRound>>;

/// What a launch without rule flags opens on: the unfinished round, or else the last choice.
Opening opening(Unfinished unfinished, const formats::Settings& settings);

/// Paused, with the presses that were waiting.
Round restored(storage::SavedRound saved);

/// Yesterday's daily may still be played, and a friend's replay may claim anything.
bool counts_as_its_challenge(const Setup& setup, formats::Date now);

}  // namespace snake::screens
