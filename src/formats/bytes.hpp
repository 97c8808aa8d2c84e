#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Bytes that are no text, held in strings.

namespace snake::formats {

inline std::string byte_string(std::span<const std::uint8_t> bytes) {
    return {bytes.begin(), bytes.end()};
}

/// Two digits a byte, in upper case.
std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view digits);

/// Four bytes, the highest first.
std::string write_u32(std::uint32_t word);

/// Takes what `write_u32` gave off the front.
std::optional<std::uint32_t> take_u32(std::string_view& bytes);

}  // namespace snake::formats
