#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "formats/names.hpp"

namespace snake::formats {

/// What has happened with a file. The window says it in the player's language.
enum class Trouble : std::uint8_t {
    settings_not_read,
    settings_not_saved,
    database_damaged,
    database_unusable,
    not_backed_up,
    record_not_read,
    not_exported,
    replay_refused,
    level_refused,
    level_doubtful,
    match_refused,
    skin_refused,
    skin_doubtful,
    sound_refused,
    log_stopped,
    ticket_not_saved,
    not_shared,
    code_refused,
    pack_refused,
    levels_not_changed,
    order_not_read,
    language_doubtful,
    copy_not_made,
    bot_failed,
};

/// Their keys in the catalogues' `[trouble]`.
inline constexpr Names<Trouble, 24> trouble_names{
    {"settings_not_read", "settings_not_saved", "database_damaged", "database_unusable",
     "not_backed_up",     "record_not_read",    "not_exported",     "replay_refused",
     "level_refused",     "level_doubtful",     "match_refused",    "skin_refused",
     "skin_doubtful",     "sound_refused",      "log_stopped",      "ticket_not_saved",
     "not_shared",        "code_refused",       "pack_refused",     "levels_not_changed",
     "order_not_read",    "language_doubtful",  "copy_not_made",    "bot_failed"}};

struct Problem {
    Trouble trouble{};
    std::string detail;  ///< One line of English, which is all that standard error gets.
};

/// The first few of a file's problems, the last of which counts the rest. Any more would keep other
/// notices from the screen for minutes.
inline std::vector<std::string> first_problems(std::vector<std::string> problems) {
    constexpr std::size_t most_told = 4;
    if (const std::size_t count = problems.size(); count > most_told) {
        problems.resize(most_told);
        problems.back() += " (and " + std::to_string(count - most_told) + " more in this file)";
    }
    return problems;
}

using ProblemReporter = std::function<void(Problem)>;

}  // namespace snake::formats
