#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The skins and catalogues that a player makes. `folder` is the player's.

namespace snake::storage {

/// The catalogues in `lang`, by their languages' codes.
std::map<std::string, std::filesystem::path> language_files(const std::filesystem::path& folder);

/// The built-in languages, and then those.
std::vector<std::string> language_codes(const std::filesystem::path& folder);

/// Copies the English catalogue to `lang/<code>.toml`, or the built-in one of that code, and
/// returns that file. Throws `formats::InputError`, also if the player has that language already.
std::filesystem::path start_language(const std::filesystem::path& folder, std::string_view code);

enum class StartingSkin : std::uint8_t { simple, full };

/// Copies a skin into a new folder of `skins`, and returns that. Throws `formats::InputError`.
std::filesystem::path start_skin(const std::filesystem::path& folder, StartingSkin kind);

}  // namespace snake::storage
