#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/level/level.hpp"

namespace snake::storage {

/// The level files in a folder, sorted as people sort names ("2" before "10"). A folder that is
/// missing has none.
std::vector<std::filesystem::path> level_files(const std::filesystem::path& folder);

/// Throws `formats::InputError`.
formats::Level load_level(const std::filesystem::path& file);

/// A `.snakelevel` path in the folder that no file has, made from a level's name.
std::filesystem::path new_level_file(const std::filesystem::path& folder, const std::string& name);

/// Atomic. Throws `formats::InputError`, also for a level that `load_level` would refuse.
void save_level(const std::filesystem::path& file, const formats::Level& level);

}  // namespace snake::storage
