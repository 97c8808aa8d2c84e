#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace snake::net {

/// A nonce, a token or a proof.
using Secret = std::array<std::uint8_t, 32>;

Secret random_secret();
std::uint64_t random_seed();

/// Shows that the sender knows the password, and is of no use with another nonce.
Secret prove(std::string_view password, const Secret& nonce);

/// Takes the same time wherever the two differ.
bool is_same_secret(const Secret& one, const Secret& other);

}  // namespace snake::net
