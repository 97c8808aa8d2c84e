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
    bool autopilot = false;
    bool headless = false;
    bool forward = false;
    bool stay = false;
    std::optional<formats::Level> level;  ///< What `level_from` gave.

    const std::optional<std::string>& operator[](std::string_view flag) const {
        return values.at(std::string(flag));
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

// The value of `--bot`: one name, or several with commas between.
formats::BotKind parse_bot(std::string_view name);
std::vector<formats::BotKind> parse_bots(std::string_view list);

Command simulate_command(const TypedFlags& flags);
SolveCommand solve_command(const TypedFlags& flags);

net::ServerOptions server_from(const TypedFlags& flags);
net::ClientOptions client_from(const TypedFlags& flags);

}  // namespace snake::app
