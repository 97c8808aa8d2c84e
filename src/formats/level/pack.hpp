#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.hpp"

namespace snake::formats {

inline constexpr std::string_view pack_extension = ".snakepack";
inline constexpr std::size_t max_pack_bytes = std::size_t{4} << 20U;
inline constexpr std::size_t max_pack_levels = 200;

/// Levels to be played in order. It holds no file's name, so it can say nothing of where it goes.
struct Pack {
    std::string name;
    std::string author;
    std::vector<Level> levels;

    bool operator==(const Pack&) const = default;
};

bool is_pack_file(std::string_view file_name);

/// What it returns has a name, and at least one level. Throws `InputError`, naming the file, the
/// line and the cause.
Pack read_pack(std::string_view bytes, std::string_view file_name);

/// Throws `InputError` for one that is empty or beyond a limit.
std::string write_pack(const Pack& pack);

}  // namespace snake::formats
