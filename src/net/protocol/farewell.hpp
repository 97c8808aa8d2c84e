#pragma once

#include <cstdint>
#include <optional>

#include "net/address.hpp"
#include "net/failure.hpp"
#include "snake/rules.hpp"

namespace snake::net {

// The words that open and close a connection. Every version must be able to read them, so their
// layout and numbers never change.

inline constexpr std::uint32_t protocol_version = 1;

struct Version {
    std::uint32_t protocol = protocol_version;
    std::uint32_t rules = rules_version;

    bool operator==(const Version&) const = default;
};

enum class Farewell : std::uint8_t {
    lost = 0,  ///< The client may come back.
    other_version = 1,
    leaving = 2,
    wrong_password = 3,
    too_many_guesses = 4,
    full = 5,
    removed = 6,
    broken_rules = 7,
};

/// Twelve bits of protocol version, twelve of rules version and eight of farewell.
constexpr std::uint32_t to_word(Farewell farewell = {}, Version version = {}) {
    return version.protocol << 20U | version.rules << 8U | static_cast<std::uint32_t>(farewell);
}

constexpr Version version_in(std::uint32_t word) {
    return {word >> 20U, (word >> 8U) & 0xFFFU};
}

constexpr Farewell farewell_in(std::uint32_t word) {
    return static_cast<Farewell>(word & 0xFFU);
}

/// What a server's closing word means to its client: nothing, if it may try again.
std::optional<Error> error_in(std::uint32_t word, const Address& server);

Error make_error(Failure failure, const Address& address);

}  // namespace snake::net
