#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake::skins {

/// The files of one kind that a skin may hold and this one lacks.
struct MissingFiles {
    std::vector<std::string_view> stems;
    std::span<const std::string_view> endings;        ///< Those that are read.
    std::span<const std::string_view> other_endings;  ///< Of the same kind, but not read.
};

/// The name that a file which is not used, such as "food.png", was most likely meant to have.
/// `name` is in lower case.
std::optional<std::string> name_meant(std::string_view name, const MissingFiles& missing);

}  // namespace snake::skins
