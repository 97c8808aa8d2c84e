#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace snake::storage {

/// A player's text as a file's stem or part of one, with the same meaning on every file system and
/// in every shell.
std::string harmless_name(std::string_view text);

/// The first of "stem.ext", "stem-2.ext"... that nothing in the folder has, and that is no device
/// on Windows.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

}  // namespace snake::storage
