#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace snake::formats {

/// A wrong flag or file. `what()` is one line, for the player, that names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Formats the message, and keeps it to one line whatever the arguments hold.
    template <typename First, typename... Rest>
    InputError(fmt::format_string<First, Rest...> pattern, First&& first, Rest&&... rest)
        : std::runtime_error(one_line(
              fmt::format(pattern, std::forward<First>(first), std::forward<Rest>(rest)...))) {}
};

}  // namespace snake::formats
