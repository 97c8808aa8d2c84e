#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/level/pack.hpp"
#include "formats/progress.hpp"

// Level packs on disk. All of it throws `formats::InputError`.

namespace snake::storage {

formats::Pack load_pack(const std::filesystem::path& file);

/// Into a new file in the folder, named after it, which it returns.
std::filesystem::path save_new_pack(const std::filesystem::path& folder, const formats::Pack& pack);

/// The one that was last written to the folder, if it can be read. This throws nothing.
std::optional<formats::Pack> newest_pack(const std::filesystem::path& folder);

struct InstalledPack {
    formats::Pack pack;
    bool is_new = true;                 ///< Or else the player had the very same.
    std::vector<std::string> left_out;  ///< Why, for each file of a folder that is no level.
    std::vector<std::string> warnings;  ///< Of its levels.
};

/// Puts a pack among the player's levels, as one new file. `source` is a pack's file, or a folder
/// whose levels make one.
InstalledPack install_pack(const std::filesystem::path& levels_folder,
                           const std::filesystem::path& source, const formats::Progress& progress);

/// Those in the folder that can be read. This one throws only what `progress` does.
std::vector<formats::Pack> installed_packs(const std::filesystem::path& levels_folder,
                                           const formats::Progress& progress);

}  // namespace snake::storage
