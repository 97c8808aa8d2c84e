#include "net/server/login_check.hpp"

#include <chrono>

namespace snake::net {

ServerTransport::KeyOrRefusal LoginCheck::key_for(Login::Kind kind, PeerAddress origin, Time now) {
    if (kind == Login::Kind::invitation) {
        return invitation_ ? ServerTransport::KeyOrRefusal(*invitation_)
                           : DisconnectReason::wrong_invitation;
    }
    const bool is_open = password_.login.kind == Login::Kind::open;
    if (is_open && is_outsider_ && is_outsider_(origin)) {
        return DisconnectReason::needs_invitation;
    }
    if (kind != password_.login.kind) {
        return is_open ? DisconnectReason::no_password : DisconnectReason::wrong_password;
    }
    if (!is_open && !allows_a_guess(origin, now)) {
        return DisconnectReason::too_many_guesses;
    }
    return password_.key;
}

void LoginCheck::note_proven(Login::Kind kind, PeerAddress origin) {
    const auto guesser = guesses_.find(origin);
    if (kind == Login::Kind::password && guesser != guesses_.end()) {
        guesser->second.refund();
    }
}

bool LoginCheck::allows_a_guess(PeerAddress origin, Time now) {
    constexpr int guesses_at_once = 5;
    constexpr std::chrono::seconds time_for_a_guess{12};
    constexpr std::size_t most_guessers = 4096;

    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_full(now); });
    return (guesses_.contains(origin) || guesses_.size() < most_guessers) &&
           guesses_.try_emplace(origin, guesses_at_once, time_for_a_guess).first->second.spend(now);
}

}  // namespace snake::net
