#include "net/secure/login.hpp"

#include <algorithm>

#include "formats/bytes.hpp"

namespace snake::net {
namespace {

constexpr std::string_view refusal_mark = "SNAKE-NO";
constexpr std::size_t checksum_size = 4;

std::string checksum_for(std::string_view bytes) {
    return formats::byte_string(digest_of(bytes)).substr(0, checksum_size);
}

}  // namespace

TokenId id_of_token(const Secret& token) {
    TokenId id{};
    std::copy_n(digest_of("snake token " + formats::byte_string(token)).begin(), id.size(),
                id.begin());
    return id;
}

Credential password_credential(std::string_view password) {
    return {{password.empty() ? Login::Kind::open : Login::Kind::password},
            digest_of("snake password " + std::string(password))};
}

Credential token_credential(const Secret& token) {
    return {{Login::Kind::token, id_of_token(token)}, token};
}

std::string write_login(const Login& login) {
    return formats::write_u32(to_word({}, login.version)) + static_cast<char>(login.kind) +
           formats::byte_string(login.token);
}

std::optional<Login> read_login(std::string_view identity) {
    const auto word = formats::take_u32(identity);
    if (!word) {
        return std::nullopt;
    }
    Login login{.version = version_in(*word)};
    if (login.version != PeerVersion{}) {
        return login;
    }
    if (identity.size() != 1 + login.token.size()) {
        return std::nullopt;
    }
    login.kind = static_cast<Login::Kind>(identity.front());
    std::ranges::copy(identity.substr(1), login.token.begin());
    return login.kind <= Login::Kind::token ? std::optional(login) : std::nullopt;
}

std::string write_refusal(std::uint32_t word) {
    return with_checksum(std::string(refusal_mark) + formats::write_u32(word));
}

std::optional<std::uint32_t> read_refusal(std::string_view datagram) {
    auto content = datagram.starts_with(refusal_mark) ? without_checksum(datagram) : std::nullopt;
    if (!content || content->size() != refusal_mark.size() + sizeof(std::uint32_t)) {
        return std::nullopt;
    }
    content->remove_prefix(refusal_mark.size());
    return formats::take_u32(*content);
}

std::string with_checksum(std::string_view datagram) {
    return std::string(datagram) + checksum_for(datagram);
}

std::optional<std::string_view> without_checksum(std::string_view datagram) {
    if (datagram.size() <= checksum_size) {
        return std::nullopt;
    }
    const std::string_view content = datagram.substr(0, datagram.size() - checksum_size);
    return datagram.ends_with(checksum_for(content)) ? std::optional(content) : std::nullopt;
}

}  // namespace snake::net
