#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "formats/translation.hpp"

namespace snake::ui {

/// The game's words in one language, from `assets/lang/<code>.toml`.
class Catalogue {
public:
    using Strings = formats::Strings;

    /// `code` is one of `languages()`.
    explicit Catalogue(std::string_view code);

    /// A player's own. What `strings` lacks comes from the built-in language of that code, or else
    /// from English.
    Catalogue(std::string_view code, const Strings& strings);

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

}  // namespace snake::ui
