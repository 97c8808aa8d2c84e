#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace snake::formats {

inline constexpr std::size_t max_toml_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t max_toml_problems = 50;

/// A TOML file as a flat list of values, with their places, so that one can be rewritten alone.
struct TomlFile {
    /// `std::monostate` stands for the kinds that no format of ours uses, such as dates.
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string,
                               std::vector<std::string>>;

    struct Entry {
        Value value;
        int line = 0;
        std::size_t begin = 0;  ///< Where the value stands in `text`.
        std::size_t end = 0;
    };

    /// By dotted key in lower case, such as "sound.music".
    std::map<std::string, Entry, std::less<>> entries;

    /// One message, with file and line, for each line that is not TOML and was left out.
    std::vector<std::string> problems;

    /// The file as `decode_text` gives it.
    std::string text;

    /// Where in `text` each section's last line ends. The part above all headings is "".
    std::map<std::string, std::size_t, std::less<>> section_ends;
};

enum class BrokenLine : std::uint8_t { is_left_out, refuses_the_file };

/// Keys, `true` and `false` may be in any letter case. Throws `InputError` if the bytes are no
/// text, or are beyond `max_toml_bytes` or `max_toml_problems`.
TomlFile read_toml(std::string_view bytes, std::string_view file_name,
                   BrokenLine broken = BrokenLine::is_left_out);

/// Any text as a TOML value, on one line.
std::string toml_string(std::string_view text);

/// For a dotted key that is none of the `known` ones: the end of a message that names the one
/// meant, with its heading if that differs. Empty if none is near.
std::string hint_for_key(std::string_view key, const std::vector<std::string>& known);

}  // namespace snake::formats
