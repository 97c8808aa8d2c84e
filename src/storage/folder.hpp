#pragma once

#include <filesystem>

namespace snake::storage {

/// The platform's usual place for all that is the player's: settings, skins and scores.
/// It may not exist yet.
std::filesystem::path player_folder();

}  // namespace snake::storage
