#include "ui/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "assets/assets.hpp"
#include "formats/toml_file.hpp"

namespace snake::ui {
namespace {

constexpr std::string_view folder = "lang/";
constexpr std::string_view extension = ".toml";

}  // namespace

Catalogue::Catalogue(std::string_view code) : code_(code) {
    const std::string path = fmt::format("{}{}{}", folder, code, extension);
    for (const auto& [key, entry] : formats::read_toml(assets::get(path), path).entries) {
        strings_.emplace(key, std::get<std::string>(entry.value));
    }
}

const std::string& Catalogue::operator[](std::string_view key) const {
    const auto found = strings_.find(key);
    if (found == strings_.end()) {
        throw std::logic_error(fmt::format("the {} catalogue lacks {}", code_, key));
    }
    return found->second;
}

std::vector<std::string> languages() {
    std::vector<std::string> codes;
    for (const assets::File& file : assets::all()) {
        if (file.path.starts_with(folder)) {
            codes.emplace_back(file.path.substr(
                folder.size(), file.path.size() - folder.size() - extension.size()));
        }
    }
    return codes;
}

std::string best_language(std::span<const std::string> preferred) {
    const auto found = std::ranges::find_first_of(preferred, languages());
    return found == preferred.end() ? "en" : *found;
}

}  // namespace snake::ui
