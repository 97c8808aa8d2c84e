#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "net/invitation.hpp"
#include "net/rate_limiter.hpp"
#include "net/transport.hpp"

namespace snake::net {

/// Who may try which of the game's keys, and how fast each address may guess the password.
class LoginCheck {
public:
    using IsOutsider = std::function<bool(PeerAddress)>;

    explicit LoginCheck(std::string_view password) : password_(password_credential(password)) {}

    /// From now on the secret lets anyone in.
    void invite(const InvitationSecret& secret) { invitation_ = invitation_credential(secret).key; }

    /// While there is such a test, a game with no password is open to no outsider.
    void keep_out(IsOutsider is_outsider) { is_outsider_ = std::move(is_outsider); }

    /// For any login but a token's. A password counts as a wrong guess until it is proven.
    ServerTransport::KeyOrRefusal key_for(Login::Kind kind, PeerAddress origin, Time now);
    void note_proven(Login::Kind kind, PeerAddress origin);

private:
    bool allows_a_guess(PeerAddress origin, Time now);

    Credential password_;
    std::optional<Secret> invitation_;
    IsOutsider is_outsider_;
    std::map<PeerAddress, RateLimiter> guesses_;
};

}  // namespace snake::net
