#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// A catalogue of the game's words that a player has written.

namespace snake::formats {

inline constexpr int translation_version = 1;
inline constexpr std::size_t max_translated_bytes = 2000;  ///< Of one string.

/// By dotted key.
using Strings = std::map<std::string, std::string, std::less<>>;

struct Translation {
    Strings strings;                    ///< Each takes the same values as its English one.
    std::vector<std::string> problems;  ///< Of those left out, each with its file, line and cause.
};

/// Throws `InputError` for what `read_toml` refuses, and for a later version.
Translation read_translation(std::string_view bytes, std::string_view file_name,
                             const Strings& english);

/// "pt-BR" gives "pt-br". Empty if the text cannot be a language's code.
std::string language_code(std::string_view text);

}  // namespace snake::formats
