#pragma once

#include <functional>
#include <string>
#include <vector>

#include "formats/settings/text.hpp"
#include "formats/table.hpp"

namespace snake::formats {

/// How one member of a `Settings` goes to and from TOML.
struct Codec {
    /// Throws `InputError`, saying what is wrong, and then leaves the member alone.
    std::function<void(const Table::Value&)> read;
    std::function<std::string()> write;
    std::string allowed;  ///< Such as "true or false".
};

struct Field {
    std::string key;  ///< Dotted.
    Codec codec;
    std::string_view comment;
};

/// Every setting, in the order of the file. They refer to `settings`, which must outlive them.
std::vector<Field> fields_of(Settings& settings, const BuiltIn& built_in);

/// A single value as it is spelled, so that `"50"`, `50.0` and `50` are alike. Empty for a list.
std::string spelling(const Table::Value& value);

/// Such as "keys.pause".
std::string field_key(Action action);

}  // namespace snake::formats
