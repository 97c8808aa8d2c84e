#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snake::assets {

/// A file of the `assets` folder, built into the program.
struct File {
    std::string_view path;  ///< From that folder, such as "icon.svg".
    std::string_view bytes;
};

std::span<const File> all();

/// What a folder holds, without extensions: "lang/" gives "en", "ru" and so on.
std::vector<std::string> names_under(std::string_view folder);

std::optional<std::string_view> find(std::string_view path);

/// For a file that the code itself names. Throws `std::logic_error` if there is none.
std::string_view get(std::string_view path);

}  // namespace snake::assets
