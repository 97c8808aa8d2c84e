#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "app/flags/command_line.hpp"
#include "formats/input_error.hpp"
#include "formats/level/level.hpp"
#include "formats/near_miss.hpp"
#include "formats/rule_fields.hpp"

// From the flags as they were typed to values. All of it throws `formats::InputError`, naming the
// flag and what it takes, or `SetupError`.

namespace snake::app {

[[noreturn]] inline void refuse_flag(std::string_view flag, std::string_view value,
                                     std::string_view expected) {
    throw formats::InputError("{}: \"{}\" is not {}", flag, value, expected);
}

[[noreturn]] void refuse_name(std::string_view flag, std::string_view value, const auto& known) {
    refuse_flag(
        flag, value,
        fmt::format("one of {}{}", fmt::join(known, ", "), formats::hint_for(value, known)));
}

/// Everything that was typed, whichever command it was for. Values stay text until they are asked
/// for: CLI11 would read "010" as eight, and its messages name no limits.
struct TypedFlags {
    std::map<std::string, std::optional<std::string>, std::less<>>
        values;                            ///< Of every declared flag.
    std::vector<std::string> known_words;  ///< Every command and flag, for hints.
    std::vector<std::string> bots;         ///< Each value of `--bot`.
    bool autopilot = false;
    bool whole = false;
    bool headless = false;
    bool forward = false;
    bool stay = false;
    std::optional<formats::Level> level;  ///< What `level_from` gave.

    const std::optional<std::string>& operator[](std::string_view flag) const {
        return values.at(std::string(flag));
    }

    std::optional<std::filesystem::path> path(std::string_view flag) const {
        const auto& text = (*this)[flag];
        return text ? std::optional(formats::to_path(*text)) : std::nullopt;
    }

    template <typename Integer>
    std::optional<Integer> number(std::string_view flag, Integer least, Integer most) const {
        const auto& text = (*this)[flag];
        const auto value = formats::parse_integer(text.value_or(""), least, most);
        if (text && !value) {
            refuse_flag(flag, *text, fmt::format("a whole number from {} to {}", least, most));
        }
        return value;
    }
};

/// A flag that sets up a round or a match.
struct RuleFlag {
    formats::RuleField::Flag flag;
    const formats::RuleField* rule = nullptr;  ///< Null for one that is not a single rule.
};

// In the order of `--help`.
std::vector<RuleFlag> round_flags();
std::vector<RuleFlag> match_flags();

bool any_given(const TypedFlags& flags, const std::vector<RuleFlag>& group);

/// Reads the file of `--level`, if there is one.
std::optional<formats::Level> level_from(const TypedFlags& flags);

/// Its seed is 1 unless a flag or the level sets one.
screens::RoundChoice round_from(const TypedFlags& flags);

/// The same as a match, which by default is one bout. Of a level it has the `bare_maze`.
screens::RoundChoice match_round_from(const TypedFlags& flags);

/// The value of `--teams`, or 0.
int teams_from(const TypedFlags& flags, Versus versus);

/// A level's rivals keep their seats.
void give_first_seat(Setup& setup, formats::BotKind bot);

/// What `--bot` says, in the order of the seats.
struct SeatList {
    std::vector<formats::Player> players;
    std::vector<std::string> programs;  ///< A command for each `program` among them.
};

/// Only the window has seats for people.
enum class People : std::uint8_t { refused, allowed };

/// Such as "easy, normal, hard, autopilot".
std::string built_in_bot_names();

SeatList seats_from(const TypedFlags& flags, People people = People::refused);

/// One seat plays the level as a person would. Several play a match in its maze.
screens::RoundChoice round_with(const SeatList& seats, const TypedFlags& flags);

/// A replay's file, or a challenge code.
ReplayFile replay_from(const std::string& word);

/// One of the game's languages or of the player's.
std::optional<std::string> language_from(const TypedFlags& flags);

PlayCommand play_command(const TypedFlags& flags);
FilmCommand film_command(const TypedFlags& flags);

/// For a word that is no flag, command or file.
[[noreturn]] void refuse_word(const std::string& word, const TypedFlags& flags);

/// Whether any flag sets up a round.
bool has_rule_flags(const TypedFlags& flags);

Command simulate_command(const TypedFlags& flags);
SolveCommand solve_command(const TypedFlags& flags);

net::ServerOptions server_from(const TypedFlags& flags);
net::ClientOptions client_from(const TypedFlags& flags);

}  // namespace snake::app
