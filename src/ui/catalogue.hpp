#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace snake::ui {

/// The game's words in one language, from `assets/lang/<code>.toml`.
class Catalogue {
public:
    using Strings = std::map<std::string, std::string, std::less<>>;

    /// `code` is one of `languages()`.
    explicit Catalogue(std::string_view code);

    const std::string& code() const { return code_; }
    const Strings& strings() const { return strings_; }

    /// Throws `std::logic_error` for a key that the file lacks.
    const std::string& operator[](std::string_view key) const;

    /// Fills each "{}" in the string with a value.
    template <typename... Values>
    std::string format(std::string_view key, const Values&... values) const {
        return fmt::format(fmt::runtime((*this)[key]), values...);
    }

private:
    std::string code_;
    Strings strings_;
};

/// The codes of the built-in languages.
std::vector<std::string> languages();

/// The first of the player's languages that the game has, else English.
std::string best_language(std::span<const std::string> preferred);

}  // namespace snake::ui
