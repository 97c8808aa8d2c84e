#pragma once

#include <filesystem>
#include <string_view>

#include "storage/archive/records.hpp"

namespace snake::storage {

/// Writes a new file, named for the round's date, score and player, and returns its path.
/// Throws `InputError`.
std::filesystem::path write_new_replay(const std::filesystem::path& folder, const Summary& summary,
                                       std::string_view replay);

}  // namespace snake::storage
