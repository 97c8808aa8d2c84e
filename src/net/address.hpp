#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace snake::net {

inline constexpr std::uint16_t default_port = 47653;

/// An IPv4 address, in the network's byte order.
enum class PeerAddress : std::uint32_t {};

using Octets = std::array<std::uint8_t, 4>;

constexpr Octets octets_of(PeerAddress address) {
    return std::bit_cast<Octets>(address);
}

constexpr PeerAddress address_of(Octets octets) {
    return std::bit_cast<PeerAddress>(octets);
}

/// Such as "192.168.1.20".
inline std::string dotted(PeerAddress address) {
    std::string text;
    for (const std::uint8_t octet : octets_of(address)) {
        text.append(text.empty() ? "" : ".").append(std::to_string(octet));
    }
    return text;
}

/// Whether it is of a kind that no other house can reach: private, shared by a provider's
/// customers, link-local or loopback, or no machine's at all.
constexpr bool is_private(PeerAddress address) {
    const Octets octets = octets_of(address);
    const auto is_in = [&octets](int first, int least, int most) {
        return octets[0] == first && octets[1] >= least && octets[1] <= most;
    };
    return octets[0] == 0 || octets[0] == 10 || octets[0] == 127 || octets[0] >= 224 ||
           is_in(100, 64, 127) || is_in(169, 254, 254) || is_in(172, 16, 31) ||
           is_in(192, 168, 168);
}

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
