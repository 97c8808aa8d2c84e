#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/level/level.hpp"

namespace snake::storage {

/// The level files and packs in a folder: first those that its `order.txt` names, and then the rest
/// as people sort names ("2" before "10"). A folder that is missing has none.
std::vector<std::filesystem::path> levels_and_packs(const std::filesystem::path& folder);

/// By its name.
bool is_pack(const std::filesystem::path& file);

/// The same without the packs.
std::vector<std::filesystem::path> level_files(const std::filesystem::path& folder);

/// Why the folder's `order.txt` is not followed, if it is not.
std::optional<std::string> order_problem(const std::filesystem::path& folder);

/// An order that cannot be read is kept aside. Throws `formats::InputError`.
void save_order(const std::filesystem::path& folder,
                const std::vector<std::filesystem::path>& files);

/// Throws `formats::InputError`.
formats::Level load_level(const std::filesystem::path& file);

/// A path in the folder that no file has, made from the name of a level or a pack.
std::filesystem::path new_level_file(const std::filesystem::path& folder, const std::string& name,
                                     std::string_view extension = formats::level_extension);

/// Atomic. Throws `formats::InputError`, also for a level that `load_level` would refuse.
void save_level(const std::filesystem::path& file, const formats::Level& level);

/// Moves a file into another folder, under `name` or a free one like it, and returns where it is.
/// Throws `formats::InputError`.
std::filesystem::path move_into(const std::filesystem::path& folder,
                                const std::filesystem::path& file,
                                const std::filesystem::path& name);

}  // namespace snake::storage
