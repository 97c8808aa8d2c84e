#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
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

/// Nothing unless it is what `to_hex` gives for one.
std::optional<Secret> secret_from_hex(std::string_view digits);

}  // namespace snake::net
