#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snake::net {

inline constexpr std::uint16_t default_port = 47653;

struct Address {
    std::string host;  ///< An IPv4 address or a name.
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// "HOST" or "HOST:PORT", with any spaces around it. It looks nothing up.
std::optional<Address> parse_address(std::string_view text);

/// "HOST:PORT".
std::string to_string(const Address& address);

}  // namespace snake::net
