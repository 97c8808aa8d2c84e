#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "snake/recording.hpp"

// The parts of a replay, which is made of `key value` lines. The readers throw `InputError`, naming
// the cause but not the file.

namespace snake::formats {

/// Undoes what mail and editors do: no blank lines, no spaces around a line, "\n" after each, and
/// lower case up to a line's first quotation mark.
std::string normalise_lines(std::string_view text);

/// The first replay in a letter: its lines from `snakereplay` to `checksum`, without the marks that
/// quote them. Nothing if none begins.
std::optional<std::string> cut_out_replay(std::string_view text);

/// Where tabs, no-break spaces and the like become plain spaces again.
enum class Respacing : std::uint8_t { none, outside_quotes, everywhere };

std::string respaced(std::string_view text, Respacing where);

/// Any text, in quotation marks and on one line.
std::string quoted_key_line(std::string_view key, std::string_view value);

/// A value without spaces, cut into short lines that each repeat the key. Empty for an empty one.
std::string long_key_lines(std::string_view key, std::string_view value);

[[noreturn]] void refuse_value(std::string_view key, std::string_view value);

/// Lines not yet understood. Each reader takes the keys that it knows.
class KeyLines {
public:
    explicit KeyLines(std::string_view normalised);

    /// Refuses a key that is on several lines.
    std::optional<std::string> take(std::string_view key);
    std::string take_required(std::string_view key);

    // What `quoted_key_line` and `long_key_lines` were given.
    std::optional<std::string> take_quoted(std::string_view key);
    std::string take_long(std::string_view key);

    void refuse_the_rest() const;

private:
    struct Value {
        std::string text;
        std::size_t lines = 0;
    };

    std::map<std::string, Value, std::less<>> values_;
};

/// The value that was parsed from `text`, which is refused if there is none.
template <typename Type>
Type value_or_refuse(std::optional<Type> parsed, std::string_view key, std::string_view text) {
    if (!parsed) {
        refuse_value(key, text);
    }
    return *parsed;
}

/// Takes the lines that `write_setup` wrote. Only `initial_state` can tell whether it is playable.
Setup take_setup(KeyLines& lines);

/// Whether it has co-op, teams, colours or a head start.
bool has_party_extras(const Setup& setup);

/// A number is that many steps with no turn, and a letter a seat is a step with one. Boost is held
/// from `+` to `-`.
std::string write_turns(const Recording& recording);

/// Lower-case `text` must be exactly `steps` steps, for a playable setup. The last of them takes
/// `finish` and `call_off` from `ending`.
Recording read_turns(std::string_view text, const Setup& setup, std::int64_t steps,
                     const Turns& ending);

}  // namespace snake::formats
