#pragma once

#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

// Reading a flag's value. Each throws `formats::InputError`, naming the flag and what it takes.

namespace snake::app {

[[noreturn]] inline void refuse(std::string_view flag, std::string_view value,
                                std::string_view expected) {
    throw formats::InputError(fmt::format("{}: \"{}\" is not {}", flag, value, expected));
}

template <typename Words>
[[noreturn]] void refuse_name(std::string_view flag, std::string_view value, const Words& known) {
    refuse(flag, value, fmt::format("one of {}", fmt::join(known, ", ")));
}

template <typename Integer>
Integer number(std::string_view flag, std::string_view text, Integer least, Integer most) {
    const auto value = formats::parse_integer<Integer>(text);
    if (!value || *value < least || *value > most) {
        refuse(flag, text, fmt::format("a whole number from {} to {}", least, most));
    }
    return *value;
}

}  // namespace snake::app
