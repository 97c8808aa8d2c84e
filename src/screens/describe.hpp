#pragma once

#include <span>
#include <string>

#include "formats/player.hpp"
#include "match/time.hpp"
#include "storage/records.hpp"
#include "ui/catalogue.hpp"

// Rounds, rules and players in the player's language.

namespace snake::screens {

/// A level's or a challenge's name; empty for a plain board.
std::string level_title(const Setup& setup, const ui::Catalogue& text);

/// Whether it is a campaign level's maze, played alone with no goal.
bool is_endless_maze(const Setup& setup);

/// "3. Over the edge".
std::string campaign_title(int number, const ui::Catalogue& text);

/// "7. Tight corner".
std::string puzzle_title(int number, const ui::Catalogue& text);

/// "Eat everything, then reach the exit", from a round's first state. Empty if it has no goal.
std::string goal_sentence(const State& state, const ui::Catalogue& text,
                          std::span<const formats::BotKind> rivals = {});

/// "25" or "All".
std::string target_name(int target, const ui::Catalogue& text);

/// "Time trial 25".
std::string trial_title(int target, const ui::Catalogue& text);

std::vector<Mode> modes_in(Modes modes);
/// "Bonus + Fog", however long that is. `describe` names only the first few of many.
std::string list_all(Modes modes, const ui::Catalogue& text);

const std::string& mode_name(Mode mode, const ui::Catalogue& text);
const std::string& mode_hint(Mode mode, const ui::Catalogue& text);
const std::string& mode_line(Mode mode, const ui::Catalogue& text);  ///< Shorter than the hint.
const std::string& bot_name(formats::BotKind kind, const ui::Catalogue& text);

/// What a match calls its computer snake of that kind with this number, from 1.
std::string rival_name(formats::BotKind kind, int number, const ui::Catalogue& text);

/// For an assisted round with one snake: "Assisted", or the bot that played it.
const std::string& assistance_in(const Setup& setup, const ui::Catalogue& text);

std::string team_name(int team, const ui::Catalogue& text);

/// A level's title, or what a plain board is like.
std::string board_name(const Setup& setup, const ui::Catalogue& text);

/// "First to 3" or "90 s race".
std::string describe_match(const Rules& rules, const ui::Catalogue& text);

std::string describe(Modes modes, const ui::Catalogue& text);

/// A preset's name, or else the board, edges and speed, and what else differs from the usual.
std::string describe(const Rules& rules, const ui::Catalogue& text);
std::string describe(const Setup& setup, const ui::Catalogue& text);
std::string describe(const storage::Category& category, const ui::Catalogue& text);

/// The parts that are not empty, with a dot between them.
std::string dotted(std::initializer_list<std::string> parts);

/// "3:07", or "1:03:07".
std::string describe(Duration time);

/// "0:41.235".
std::string describe_precisely(Duration time);

/// The same, but "41.235" within the first minute.
std::string describe_briefly(Duration time);

/// "+1.200", "−0.400" or "+1:02.300".
std::string describe_gap(Duration gap);

/// "2026-12-25", in the local time zone.
std::string describe(formats::Date date, bool with_time = false);

std::string player_name(const std::string& name, const ui::Catalogue& text);

}  // namespace snake::screens
