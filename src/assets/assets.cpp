#include "assets/assets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace snake::assets {

std::vector<std::string> names_under(std::string_view folder) {
    std::vector<std::string> names;
    for (const File& file : all()) {
        if (file.path.starts_with(folder)) {
            const std::string_view rest = file.path.substr(folder.size());
            const std::string_view name = rest.substr(0, rest.find_first_of("./"));
            if (std::ranges::find(names, name) == names.end()) {
                names.emplace_back(name);
            }
        }
    }
    return names;
}

std::optional<std::string_view> find(std::string_view path) {
    for (const File& file : all()) {
        if (file.path == path) {
            return file.bytes;
        }
    }
    return std::nullopt;
}

std::string_view get(std::string_view path) {
    if (const auto bytes = find(path)) {
        return *bytes;
    }
    throw std::logic_error("no built-in file is called " + std::string(path));
}

}  // namespace snake::assets
