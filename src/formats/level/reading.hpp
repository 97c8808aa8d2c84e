#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/input_error.hpp"
#include "formats/level/level.hpp"
#include "formats/text.hpp"

// What the readers of the three level formats have in common. All of it throws `LevelError`.

namespace snake::formats {

/// A line of a level file that is not empty.
struct LevelLine {
    int number = 1;
    std::string_view text;   ///< With plain spaces only, and none around it.
    std::string_view typed;  ///< As it stands in the file.

    bool is_blank() const { return text.empty(); }
    bool is_comment() const { return text.starts_with(';'); }
};

/// A cause and its line. `read_level` adds the file's name.
class LevelError : public InputError {
public:
    template <typename... Args>
    LevelError(const LevelLine& line, fmt::format_string<Args...> cause, Args&&... args)
        : InputError(fmt::format(cause, std::forward<Args>(args)...)), line_number_(line.number) {}

    int line_number() const { return line_number_; }

private:
    int line_number_;
};

struct LevelEntry {
    std::string key;  ///< In lower case.
    std::string_view value;

    std::string_view before_comment() const { return trimmed(value.substr(0, value.find(';'))); }
};

/// Splits `key: value` or `key = value`.
std::optional<LevelEntry> level_entry(const LevelLine& line);

/// The value on a `name` or `author` line. A name keys the score tables, so unusual spaces stay.
std::string_view typed_name(const LevelLine& line);

/// Any text as a level's name: one trimmed line of at most `max_level_name` characters.
std::string as_level_name(std::string_view text);

/// One character of a map.
struct MapSymbol {
    Cell cell;
    std::string_view text;

    bool is_in(std::string_view list) const { return list.find(text) != std::string_view::npos; }
};

/// The rows of a level's picture. The first sets the width.
class LevelMap {
public:
    /// `opening` is the line to blame for a fault of the whole map.
    LevelMap(const LevelLine& opening, std::span<const LevelLine> rows);

    BoardSize size() const { return size_; }

    /// In reading order, without what lies beyond the width.
    std::vector<MapSymbol> symbols() const;

    void require_even_rows() const;

    /// Refuses one start too many.
    void add_start(Setup& setup, Start start) const;

    /// Lets a `LevelFlaw` through, for the reader that knows which line is to blame.
    void require_playable(const Setup& setup) const;

    template <typename... Args>
    [[noreturn]] void refuse(Cell cell, fmt::format_string<Args...> cause, Args&&... args) const {
        throw LevelError(rows_[cell.y], "{} (column {})",
                         fmt::format(cause, std::forward<Args>(args)...), cell.x + 1);
    }

private:
    LevelLine opening_;
    std::span<const LevelLine> rows_;
    BoardSize size_;
};

/// For `error` in a map: if its cause is a line of words among the `rows`, such as a greeting,
/// throws one that says so. `symbols` are those that most of a row is made of.
void blame_stray_words(const LevelError& error, std::span<const LevelLine> rows,
                       std::string_view symbols, std::string_view advice);

/// Joins letters into warps: two capitals lead to each other, unless their small letter marks an
/// exit for any number of them.
class WarpLetters {
public:
    /// What to make of a capital with neither a twin nor a small letter.
    enum class LoneCapital : std::uint8_t { is_wrong, has_random_exit };

    void add(char letter, Cell cell);
    std::vector<Warp> join(const LevelMap& map, LoneCapital lone) const;

private:
    struct Ends {
        std::vector<Cell> entries;
        std::vector<Cell> exits;
    };

    std::map<char, Ends> by_capital_;
};

// Each is given lines of which the first and last are not blank, and returns a playable level,
// perhaps without a name. Its warnings start with their line; `read_level` adds the file's name.
Level read_native_level(std::span<const LevelLine> lines);
Level read_nibbles_level(std::span<const LevelLine> lines);
Level read_nsnake_level(std::span<const LevelLine> lines);
using LevelReader = Level (*)(std::span<const LevelLine> lines);

/// A level that may have no name, from the text of the file `shown` that begins at `first_line`.
/// Throws `InputError`, naming the file, the line and the cause.
Level read_level_text(std::string_view decoded, LevelReader read, std::string_view shown,
                      int first_line = 1);

/// The number of a line such as "snakepack 1".
std::optional<int> version_after(std::string_view signature, std::string_view plain);

/// The file's stem as a level's name.
std::string level_name_from(std::string_view file_name, std::string_view extension);

}  // namespace snake::formats
