#include "net/secret.hpp"

#include <algorithm>
#include <bit>

#include <mbedtls/entropy.h>
#include <mbedtls/md.h>

#include "formats/bytes.hpp"
#include "net/error.hpp"

namespace snake::net {

void fill_at_random(std::span<std::uint8_t> bytes) {
    mbedtls_entropy_context entropy;
    mbedtls_entropy_init(&entropy);
    bool failed = false;
    while (!bytes.empty() && !failed) {
        const std::size_t size = std::min<std::size_t>(bytes.size(), MBEDTLS_ENTROPY_BLOCK_SIZE);
        failed = mbedtls_entropy_func(&entropy, bytes.data(), size) != 0;
        bytes = bytes.subspan(size);
    }
    mbedtls_entropy_free(&entropy);
    if (failed) {
        throw Error(Failure::cannot_open, "the system gives no random numbers");
    }
}

Secret random_secret() {
    Secret secret{};
    fill_at_random(secret);
    return secret;
}

std::uint64_t random_seed() {
    std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
    fill_at_random(bytes);
    return std::bit_cast<std::uint64_t>(bytes);
}

Secret digest_of(std::string_view bytes) {
    Secret digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256),
               reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return digest;
}

std::optional<Secret> secret_from_hex(std::string_view digits) {
    Secret secret{};
    const std::string bytes = formats::from_hex(digits).value_or("");
    if (bytes.size() != secret.size()) {
        return std::nullopt;
    }
    std::ranges::copy(bytes, secret.begin());
    return secret;
}

}  // namespace snake::net
