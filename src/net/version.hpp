#pragma once

#include <cstdint>

#include "snake/rules.hpp"

namespace snake::net {

// A login, a refusal and a disconnect each carry a 32-bit word. Every version must be able to read
// it, so its layout and numbers never change.

inline constexpr std::uint32_t protocol_version = 3;

struct PeerVersion {
    std::uint32_t protocol = protocol_version;
    std::uint32_t rules = rules_version;

    bool operator==(const PeerVersion&) const = default;
};

enum class DisconnectReason : std::uint8_t {
    lost = 0,  ///< The client may come back.
    other_version = 1,
    leaving = 2,
    wrong_password = 3,
    too_many_guesses = 4,
    full = 5,
    removed = 6,
    protocol_violation = 7,
    no_such_seat = 8,  ///< The token is unknown, or its holder is still there.
    no_password = 9,   ///< One was tried, and the game has none.
    needs_invitation = 10,
    wrong_invitation = 11,
};

/// Twelve bits of protocol version, twelve of rules version and eight of reason.
constexpr std::uint32_t to_word(DisconnectReason reason = {}, PeerVersion version = {}) {
    return version.protocol << 20U | version.rules << 8U | static_cast<std::uint32_t>(reason);
}

constexpr PeerVersion version_in(std::uint32_t word) {
    return {word >> 20U, (word >> 8U) & 0xFFFU};
}

constexpr DisconnectReason reason_in(std::uint32_t word) {
    return static_cast<DisconnectReason>(word & 0xFFU);
}

}  // namespace snake::net
