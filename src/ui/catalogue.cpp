#include "ui/catalogue.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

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

Catalogue::Catalogue(std::string_view code, const Strings& strings)
    : Catalogue(std::ranges::count(languages(), code) > 0 ? code : "en") {
    if (std::exchange(code_, code) != code) {
        strings_["language.own_name"] = code;
    }
    for (const auto& [key, text] : strings) {
        strings_[key] = text;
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
    return assets::names_under(folder);
}

}  // namespace snake::ui
