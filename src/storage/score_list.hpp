#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "storage/studies.hpp"

namespace snake::storage {

/// Visits every finished round, oldest first, and changes nothing in the folder. If the database is
/// missing or empty, they are those of the backup that the game would restore, and `report` is
/// told. Throws `formats::InputError` if there were rounds and they cannot be read.
void list_scores(const std::filesystem::path& folder,
                 const std::function<void(const StudiedRound&)>& visit,
                 const std::function<void(std::string)>& report);

}  // namespace snake::storage
