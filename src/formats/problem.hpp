#pragma once

#include <cstdint>
#include <functional>
#include <string>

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
};

/// Their keys in the catalogues' `[trouble]`.
inline constexpr Names<Trouble, 16> trouble_names{
    {"settings_not_read", "settings_not_saved", "database_damaged", "database_unusable",
     "not_backed_up", "record_not_read", "not_exported", "replay_refused", "level_refused",
     "level_doubtful", "match_refused", "skin_refused", "skin_doubtful", "sound_refused",
     "log_stopped", "ticket_not_saved"}};

struct Problem {
    Trouble trouble{};
    std::string detail;  ///< One line of English, which is all that standard error gets.
};

using ProblemReporter = std::function<void(Problem)>;

}  // namespace snake::formats
