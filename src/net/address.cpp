#include "net/address.hpp"

#include <fmt/core.h>

#include "formats/text.hpp"

namespace snake::net {

std::optional<Address> parse_address(std::string_view text) {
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

std::string to_string(const Address& address) {
    return fmt::format("{}:{}", address.host, address.port);
}

}  // namespace snake::net
