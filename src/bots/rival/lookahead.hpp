#pragma once

#include "bots/rival/move_analysis.hpp"

namespace snake::bots::rival {

/// What the end of a line of play is worth, against a cell of territory at about 1.
inline constexpr int death_cost = 100'000;
inline constexpr int draw_cost = 20'000;

/// Adds to each option's score what it leads to if the nearest other snake answers as well as it
/// can. There must be another snake.
void look_ahead(MoveAnalysis& analysis, std::span<Candidate> options);

}  // namespace snake::bots::rival
