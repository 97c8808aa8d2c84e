#include "net/password.hpp"

#include <sodium.h>

#include "net/error.hpp"

namespace snake::net {
namespace {

static_assert(sizeof(Secret) == crypto_auth_BYTES);
static_assert(sizeof(Secret) == crypto_auth_KEYBYTES);

void start_sodium() {
    if (sodium_init() < 0) {
        throw Error(Failure::cannot_open, "the system gives no random numbers");
    }
}

template <typename Value>
Value random_value() {
    start_sodium();
    Value value{};
    randombytes_buf(&value, sizeof value);
    return value;
}

}  // namespace

Secret random_secret() {
    return random_value<Secret>();
}

std::uint64_t random_seed() {
    return random_value<std::uint64_t>();
}

Secret password_proof(std::string_view password, const Secret& nonce) {
    start_sodium();
    Secret key{};
    crypto_generichash(key.data(), key.size(),
                       reinterpret_cast<const unsigned char*>(password.data()), password.size(),
                       nullptr, 0);
    Secret proof{};
    crypto_auth(proof.data(), nonce.data(), nonce.size(), key.data());
    return proof;
}

bool is_same_secret(const Secret& one, const Secret& other) {
    return sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

std::optional<DisconnectReason> PasswordCheck::refusal(PeerAddress origin, const Secret& nonce,
                                                       const Secret& proof, bool is_member,
                                                       Time now) {
    constexpr int guesses_at_once = 5;
    constexpr std::chrono::seconds time_for_a_guess{12};
    constexpr std::size_t most_guessers = 4096;

    const bool right = password_.empty() || is_same_secret(proof, password_proof(password_, nonce));
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_full(now); });
    const auto known = guesses_.find(origin);
    const bool locked_out =
        known == guesses_.end() ? guesses_.size() >= most_guessers : !known->second.allows(now);
    if (right && (is_member || !locked_out)) {
        return std::nullopt;
    }
    if (locked_out) {
        return DisconnectReason::too_many_guesses;
    }
    guesses_.try_emplace(origin, guesses_at_once, time_for_a_guess).first->second.spend(now);
    return DisconnectReason::wrong_password;
}

}  // namespace snake::net
