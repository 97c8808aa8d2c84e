#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/settings/settings_toml.hpp"
#include "formats/toml_file.hpp"

namespace snake::formats {

/// How one member of a `Settings` goes to and from TOML.
struct SettingCodec {
    /// Throws `InputError`, saying what is wrong, and then leaves the member alone.
    std::function<void(const TomlFile::Value&)> read;
    std::function<std::string()> write;
    std::string allowed;  ///< Such as "true or false".
};

struct SettingField {
    std::string key;  ///< Dotted.
    SettingCodec codec;
    std::string comment;
};

/// Every setting, in the order of the file. They refer to `settings`, which must outlive them.
std::vector<SettingField> setting_fields(Settings& settings, const BuiltInNames& built_in);

/// A single value as it is spelled, so that `"50"`, `50.0` and `50` are alike. Empty for a list.
std::string spelling(const TomlFile::Value& value);

/// Such as "keys.pause".
std::string field_key(Action action);
std::string field_key(PadAction action);

}  // namespace snake::formats
