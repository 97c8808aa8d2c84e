#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/settings/settings.hpp"
#include "formats/toml_file.hpp"

namespace snake::formats {

/// Goes up when a key changes its meaning, not when one is added.
inline constexpr int settings_version = 1;

/// The names of what this build contains, and of the player's own languages.
struct BuiltInNames {
    std::vector<std::string> languages;
    std::vector<std::string> skins;
};

struct LoadedSettings {
    Settings settings;
    std::vector<std::string> problems;  ///< Each with its file, line and cause.
};

/// A value that is missing or bad has its default, and the rest are read.
LoadedSettings read_settings(const TomlFile& file, std::string_view file_name,
                             const BuiltInNames& built_in);

/// A whole, commented file.
std::string write_settings(Settings settings, const BuiltInNames& built_in);

/// The text of `file` with those values rewritten that differ between `before` and `after`.
/// All else stays as it is: comments, unknown keys, broken lines and edits made since `before`.
std::string update_settings(TomlFile file, Settings before, Settings after,
                            const BuiltInNames& built_in);

}  // namespace snake::formats
