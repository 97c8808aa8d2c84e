#include "assets/assets.hpp"

#include <stdexcept>
#include <string>

namespace snake::assets {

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
