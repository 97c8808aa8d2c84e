#include "net/secret.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

#include <fmt/format.h>
#include <mbedtls/entropy.h>
#include <mbedtls/md.h>

#include "formats/text.hpp"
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

std::string to_hex(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) {
        digits += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    }
    return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
    std::string bytes;
    while (!digits.empty()) {
        const std::string_view pair = formats::take_front(digits, 2);
        unsigned char byte = 0;
        const char* end = std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr;
        if (end - pair.data() != 2) {
            return std::nullopt;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::optional<Secret> secret_from_hex(std::string_view digits) {
    Secret secret{};
    const std::string bytes = from_hex(digits).value_or("");
    if (bytes.size() != secret.size()) {
        return std::nullopt;
    }
    std::ranges::copy(bytes, secret.begin());
    return secret;
}

std::string write_word(std::uint32_t word) {
    return {static_cast<char>(word >> 24U), static_cast<char>(word >> 16U),
            static_cast<char>(word >> 8U), static_cast<char>(word)};
}

std::optional<std::uint32_t> take_word(std::string_view& bytes) {
    if (bytes.size() < sizeof(std::uint32_t)) {
        return std::nullopt;
    }
    std::uint32_t word = 0;
    for (const char byte : formats::take_front(bytes, sizeof word)) {
        word = word << 8U | static_cast<unsigned char>(byte);
    }
    return word;
}

}  // namespace snake::net
