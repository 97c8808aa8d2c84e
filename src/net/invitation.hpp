#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "formats/names.hpp"
#include "net/datagram_socket.hpp"
#include "net/secure/login.hpp"

namespace snake::net {

using InvitationSecret = std::array<std::uint8_t, 10>;

/// All that a friend in another house needs to join.
struct Invitation {
    Endpoint server;
    InvitationSecret secret{};

    Address address() const { return {dotted(server.host), server.port}; }

    bool operator==(const Invitation&) const = default;
};

Credential invitation_credential(const InvitationSecret& secret);

/// Such as "SNAKEJOIN1-CB0071-01BA25-…", with six groups.
std::string write_invitation(const Invitation& invitation);

enum class InvitationFault : std::uint8_t { absent, too_long, newer, cut_short, damaged };

inline constexpr formats::Names<InvitationFault, 5> invitation_fault_names{
    {"absent", "too_long", "newer", "cut_short", "damaged"}};

inline constexpr std::size_t max_invitation_text_bytes = 4096;

/// The first code in a text, in any letter case, and whatever a chat or a mail has put between its
/// groups.
std::variant<Invitation, InvitationFault> read_invitation(std::string_view text);

/// One line of English.
std::string_view explain(InvitationFault fault);

}  // namespace snake::net
