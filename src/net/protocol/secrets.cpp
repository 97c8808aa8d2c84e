#include "net/protocol/secrets.hpp"

#include <sodium.h>

#include "net/failure.hpp"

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

Secret prove(std::string_view password, const Secret& nonce) {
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

}  // namespace snake::net
