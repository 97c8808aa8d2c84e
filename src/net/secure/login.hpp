#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/secret.hpp"
#include "net/version.hpp"

// What travels in the clear round a handshake.

namespace snake::net {

/// Names a token, and gives nothing of it away.
using TokenId = std::array<std::uint8_t, 8>;

TokenId id_of_token(const Secret& token);

/// Which key a client claims to have.
struct Login {
    enum class Kind : std::uint8_t { open, password, invitation, token };

    Kind kind = Kind::open;
    TokenId token{};
    PeerVersion version;

    bool operator==(const Login&) const = default;
};

struct Credential {
    Login login;
    Secret key{};
};

/// With an empty one, that of an open game.
Credential password_credential(std::string_view password);
Credential token_credential(const Secret& token);

/// As the handshake's PSK identity.
std::string write_login(const Login& login);

/// Of another version's, it reads only the version.
std::optional<Login> read_login(std::string_view identity);

/// Tells a client why its handshake has failed. `word` is as `to_word` makes it.
std::string write_refusal(std::uint32_t word);
std::optional<std::uint32_t> read_refusal(std::string_view datagram);

/// A handshake cannot tell a datagram that was damaged on the way from a wrong key, so each has a
/// checksum. That is no protection against forgery, which the handshake itself finds.
std::string with_checksum(std::string_view datagram);
std::optional<std::string_view> without_checksum(std::string_view datagram);

}  // namespace snake::net
