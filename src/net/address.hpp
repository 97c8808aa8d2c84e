#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace snake::net {

inline constexpr std::uint16_t default_port = 47653;

struct Address {
    std::string host;  ///< An IPv4 address or a name.
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// "HOST" or "HOST:PORT", with any spaces around it. It looks nothing up.
inline std::optional<Address> parse_address(std::string_view text) {
    constexpr std::size_t longest_host = 253;
    text = formats::trimmed(text);
    const std::size_t colon = text.find(':');
    const std::string host = formats::lower_case(text.substr(0, colon));
    const auto port =
        colon == std::string_view::npos
            ? default_port
            : formats::parse_integer<std::uint16_t>(text.substr(colon + 1)).value_or(0);
    const bool well_formed =
        !host.empty() && host.size() <= longest_host &&
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
    return well_formed && port != 0 ? std::optional(Address{host, static_cast<std::uint16_t>(port)})
                                    : std::nullopt;
}

/// "HOST:PORT".
inline std::string to_string(const Address& address) {
    return address.host + ':' + std::to_string(address.port);
}

}  // namespace snake::net
