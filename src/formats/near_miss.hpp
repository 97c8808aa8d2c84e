#pragma once

#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snake::formats {

/// The known word that `typed` most likely stands for: it is at most two slips of the pen away, or
/// one for a short word. Letter case is no slip, nor is a space or hyphen for an underscore. The
/// first of equals wins.
std::optional<std::string_view> nearest_word(std::string_view typed,
                                             const std::vector<std::string_view>& known);

/// The end of a message: `; did you mean "music"?`.
std::string did_you_mean(std::string_view word);

/// Likewise for the nearest word, and empty if none is near.
std::string hint_for(std::string_view typed, const auto& known) {
    const auto word = nearest_word(typed, {std::begin(known), std::end(known)});
    return word ? did_you_mean(*word) : "";
}

}  // namespace snake::formats
