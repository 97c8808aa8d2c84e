#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The order of the player's levels: a line for each file's name.

namespace snake::formats {

inline constexpr std::size_t max_order_bytes = std::size_t{1} << 20U;

/// A file's name as the order holds it, whatever an editor does to its spaces.
std::string order_key(std::string_view file_name);

/// Each as `order_key` gives it. Throws `InputError`, naming the file and the cause.
std::vector<std::string> read_level_order(std::string_view bytes, std::string_view file_name);

std::string write_level_order(const std::vector<std::string>& file_names);

}  // namespace snake::formats
