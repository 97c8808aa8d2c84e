#include "net/server/gate.hpp"

namespace snake::net {

std::optional<Farewell> Gate::refusal(Origin origin, const Secret& nonce, const Secret& proof,
                                      bool is_member, Time now) {
    constexpr int guesses_at_once = 5;
    constexpr std::chrono::seconds time_for_a_guess{12};
    constexpr std::size_t most_guessers = 4096;

    const bool right = password_.empty() || is_same_secret(proof, prove(password_, nonce));
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_whole(now); });
    const auto known = guesses_.find(origin);
    const bool locked_out =
        known == guesses_.end() ? guesses_.size() >= most_guessers : !known->second.allows(now);
    if (right && (is_member || !locked_out)) {
        return std::nullopt;
    }
    if (locked_out) {
        return Farewell::too_many_guesses;
    }
    guesses_.try_emplace(origin, guesses_at_once, time_for_a_guess).first->second.spend(now);
    return Farewell::wrong_password;
}

}  // namespace snake::net
