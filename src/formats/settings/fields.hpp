#pragma once

#include <string>
#include <vector>

#include "formats/settings/codecs.hpp"
#include "formats/settings/settings_toml.hpp"

namespace snake::formats {

struct SettingField {
    std::string key;  ///< Dotted.
    SettingCodec codec;
    std::string comment;
};

/// Every setting, in the order of the file. They refer to `settings`, which must outlive them.
std::vector<SettingField> setting_fields(Settings& settings, const BuiltInNames& built_in);

/// Such as "keys.pause".
std::string field_key(Action action);
std::string field_key(PadAction action);

}  // namespace snake::formats
