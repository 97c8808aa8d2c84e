#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "net/protocol.hpp"
#include "net/rate_limiter.hpp"
#include "net/transport.hpp"

namespace snake::net {

Secret random_secret();
std::uint64_t random_seed();

/// Shows that the sender knows the password, and is of no use with another nonce.
Secret password_proof(std::string_view password, const Secret& nonce);

/// Takes the same time wherever the two differ.
bool is_same_secret(const Secret& one, const Secret& other);

/// Checks passwords, and limits how fast each address may guess.
class PasswordCheck {
public:
    explicit PasswordCheck(std::string password) : password_(std::move(password)) {}

    /// Nothing if the proof is good. A member is not locked out by guesses from their address.
    std::optional<DisconnectReason> refusal(PeerAddress origin, const Secret& nonce,
                                            const Secret& proof, bool is_member, Time now);

private:
    std::string password_;
    std::map<PeerAddress, RateLimiter> guesses_;
};

}  // namespace snake::net
