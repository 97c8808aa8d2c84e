#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace snake::net {

/// A key or a token.
using Secret = std::array<std::uint8_t, 32>;

// From the system's own source. They throw `Error` if it has none.
void fill_at_random(std::span<std::uint8_t> bytes);
Secret random_secret();
std::uint64_t random_seed();

/// SHA-256.
Secret digest_of(std::string_view bytes);

inline std::string as_text(std::span<const std::uint8_t> bytes) {
    return {bytes.begin(), bytes.end()};
}

/// Two digits a byte, in upper case.
std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view digits);

/// Nothing unless it is what `to_hex` gives for one.
std::optional<Secret> secret_from_hex(std::string_view digits);

/// Four bytes, the highest first.
std::string write_word(std::uint32_t word);

/// Takes what `write_word` gave off the front.
std::optional<std::uint32_t> take_word(std::string_view& bytes);

}  // namespace snake::net
