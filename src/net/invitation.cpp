#include "net/invitation.hpp"

#include <algorithm>

#include "formats/bytes.hpp"
#include "formats/text.hpp"

namespace snake::net {
namespace {

constexpr std::string_view code_mark = "snakejoin";
constexpr int code_version = 1;
constexpr std::size_t digits_in_a_group = 6;

// The address, the port and the secret, and then the start of their digest.
constexpr std::size_t code_content_size = sizeof(Octets) + 2 + sizeof(InvitationSecret);
constexpr std::size_t code_check_size = 2;
constexpr std::size_t code_digits = 2 * (code_content_size + code_check_size);

std::string code_check(std::string_view content) {
    return formats::byte_string(digest_of(content)).substr(0, code_check_size);
}

/// Letters and digits, with those that were misread for a digit put right.
std::string take_code_digits(std::string_view text) {
    std::string digits;
    for (const char letter : text) {
        if (letter == 'o' || letter == 'i' || letter == 'l') {
            digits += letter == 'o' ? '0' : '1';
        } else if ((letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z')) {
            digits += letter;
        }
    }
    return digits.substr(0, code_digits);
}

std::variant<Invitation, InvitationFault> read_code_digits(std::string_view text) {
    const std::string digits = take_code_digits(text);
    if (digits.size() < code_digits) {
        return InvitationFault::cut_short;
    }
    const std::string bytes = formats::from_hex(digits).value_or("");
    std::string_view content = std::string_view(bytes).substr(0, code_content_size);
    if (bytes.empty() || !bytes.ends_with(code_check(content))) {
        return InvitationFault::damaged;
    }
    Octets host{};
    std::ranges::copy(formats::take_front(content, host.size()), host.begin());
    std::uint16_t port = 0;
    for (const char byte : formats::take_front(content, sizeof port)) {
        port = static_cast<std::uint16_t>(port << 8U | static_cast<unsigned char>(byte));
    }
    Invitation invitation{{address_of(host), port}};
    std::ranges::copy(content, invitation.secret.begin());
    if (port == 0) {
        return InvitationFault::damaged;
    }
    return invitation;
}

}  // namespace

Credential invitation_credential(const InvitationSecret& secret) {
    return {{Login::Kind::invitation},
            digest_of("snake invitation " + formats::byte_string(secret))};
}

std::string write_invitation(const Invitation& invitation) {
    const std::string content = formats::byte_string(octets_of(invitation.server.host)) +
                                formats::write_u32(invitation.server.port).substr(2) +
                                formats::byte_string(invitation.secret);
    const std::string digits = formats::to_hex(content + code_check(content));
    std::string code = "SNAKEJOIN" + std::to_string(code_version);
    for (std::string_view rest = digits; !rest.empty();) {
        code.append("-").append(formats::take_front(rest, digits_in_a_group));
    }
    return code;
}

std::variant<Invitation, InvitationFault> read_invitation(std::string_view text) {
    if (text.size() > max_invitation_text_bytes) {
        return InvitationFault::too_long;
    }
    const std::string lower = formats::lower_case(text);
    std::string_view rest = lower;
    formats::take_front(rest, rest.find(code_mark));
    formats::take_front(rest, code_mark.size());
    const std::string_view version = formats::take_digits(rest);
    if (version.empty()) {
        // The groups alone would pass for a machine's name, and give their secret to a lookup.
        const auto bare = read_code_digits(lower);
        return std::holds_alternative<Invitation>(bare) ? bare : InvitationFault::absent;
    }
    if (formats::parse_integer<int>(version) != code_version) {
        return version.size() == 1 && version > "1" ? InvitationFault::newer
                                                    : InvitationFault::damaged;
    }
    return read_code_digits(rest);
}

std::string_view explain(InvitationFault fault) {
    constexpr decltype(invitation_fault_names) sentences{{
        "it holds no invitation code",
        "it is over 4096 bytes, which is too long for an invitation code",
        "the invitation code is from a newer version of the game; update this one",
        "the invitation code is cut short; it has six groups of six characters",
        "the invitation code is damaged; copy it again",
    }};
    return sentences[fault];
}

}  // namespace snake::net
