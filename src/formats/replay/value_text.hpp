#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

#include "formats/names.hpp"
#include "formats/text.hpp"

// The text of one value in a replay. `from_text` returns whether it understood.
// A new enum needs only its `names_of`; any other new type, a `to_text` and a `from_text`.

namespace snake::formats {

std::string to_text(bool value);
bool from_text(std::string_view text, bool& value);

/// In quotation marks, on one line whatever it holds.
std::string to_text(const std::string& value);
bool from_text(std::string_view text, std::string& value);

template <std::integral Integer>
std::string to_text(Integer value) {
    return std::to_string(value);
}

template <std::integral Integer>
bool from_text(std::string_view text, Integer& value) {
    const auto parsed = parse_integer<Integer>(text);
    value = parsed.value_or(value);
    return parsed.has_value();
}

constexpr auto names_of(Direction /*type*/) {
    return direction_names;
}

constexpr auto names_of(Edges /*type*/) {
    return edges_names;
}

constexpr auto names_of(Versus /*type*/) {
    return versus_names;
}

template <typename Enum>
concept Named = std::is_enum_v<Enum>;

template <Named Enum>
std::string to_text(Enum value) {
    return std::string(names_of(value)[value]);
}

template <Named Enum>
bool from_text(std::string_view text, Enum& value) {
    const auto parsed = names_of(value).parse(text);
    value = parsed.value_or(value);
    return parsed.has_value();
}

std::string to_text(BoardSize size);
bool from_text(std::string_view text, BoardSize& size);

std::string to_text(Modes modes);
bool from_text(std::string_view text, Modes& modes);

std::string to_text(Cell cell);
bool from_text(std::string_view text, Cell& cell);

std::string to_text(Start start);
bool from_text(std::string_view text, Start& start);

std::string to_text(const Warp& warp);
bool from_text(std::string_view text, Warp& warp);

}  // namespace snake::formats
