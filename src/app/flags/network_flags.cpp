#include <algorithm>
#include <limits>

#include "app/flags/flags.hpp"
#include "match/teams.hpp"
#include "snake/state.hpp"

namespace snake::app {
namespace {

/// The message leaves the text out, since it may be a password.
std::string short_text(const TypedFlags& flags, std::string_view flag, std::size_t longest,
                       const std::string& otherwise = "") {
    std::string text = flags[flag].value_or(otherwise);
    if (text != formats::valid_line(text) || formats::count_characters(text) > longest) {
        throw formats::InputError("{} takes one line of UTF-8, of {} characters at most", flag,
                                  longest);
    }
    return text;
}

bool is_ipv4(std::string_view text) {
    for (int dots_left = 3; dots_left >= 0; --dots_left) {
        const std::string_view part = dots_left > 0 ? text.substr(0, text.find('.')) : text;
        const bool looks_octal = part.size() > 1 && part.front() == '0';
        if (!formats::parse_integer<std::uint8_t>(part) || looks_octal) {
            return false;
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return true;
}

/// Only numbers tell for certain whether an address is this machine's loopback.
net::Address address_to_bind(const TypedFlags& flags) {
    net::Address address{
        formats::lower_case(formats::trimmed(flags["--bind"].value_or("0.0.0.0")))};
    if (address.host == "localhost") {
        address.host = "127.0.0.1";
    } else if (!is_ipv4(address.host)) {
        refuse_flag("--bind", address.host, "an IPv4 address, such as 0.0.0.0 or 127.0.0.1");
    }
    address.port =
        flags.number<std::uint16_t>("--port", 0, std::numeric_limits<std::uint16_t>::max())
            .value_or(address.port);
    return address;
}

}  // namespace

net::ServerOptions server_from(const TypedFlags& flags) {
    if (flags.autopilot) {
        throw formats::InputError("--autopilot is for the window; serve takes --bot");
    }
    const screens::RoundChoice round = match_round_from(flags);
    net::ServerOptions server{.bind = address_to_bind(flags),
                              .settings = {round.setup, round.fixed_seed},
                              .fixed_food = flags["--food"].has_value(),
                              .players_needed = flags.number("--players", 1, max_seats).value_or(2),
                              .password = short_text(flags, "--password", net::max_password),
                              .name = short_text(flags, "--name", net::max_name, "Snake")};
    server.discoverable = !server.bind.host.starts_with("127.");
    if (flags.forward && !server.discoverable) {
        throw formats::InputError("--forward: no router can reach {}, so leave --bind out",
                                  server.bind.host);
    }
    const Versus versus = round.setup.rules.versus;
    server.settings.teams = teams_from(flags, versus);
    const SeatList seats = seats_from(flags);
    if (!seats.programs.empty()) {
        throw formats::InputError(
            "serve runs no programs; seat one with snake join ADDRESS --headless --bot "
            "exec:COMMAND");
    }
    for (const formats::Player& bot : seats.players) {
        server.settings.bots.push_back(std::get<formats::BotKind>(bot));
    }

    // Refuses impossible rules before anyone waits for them.
    Setup first_match = server.settings.setup;
    first_match.seats =
        std::clamp(server.players_needed + static_cast<int>(server.settings.bots.size()), 2,
                   std::max(server.players_needed, match::most_seats(versus)));
    initial_state(first_match);
    return server;
}

net::ClientOptions client_from(const TypedFlags& flags) {
    const std::string typed = flags["ADDRESS"].value_or("");
    net::ClientOptions client{.name = short_text(flags, "--name", net::max_name),
                              .password = short_text(flags, "--password", net::max_password)};
    const auto code = net::read_invitation(typed);
    if (const auto* invitation = std::get_if<net::Invitation>(&code)) {
        client.server = invitation->address();
        client.invitation = invitation->secret;
    } else if (const auto fault = std::get<net::InvitationFault>(code);
               fault != net::InvitationFault::absent) {
        throw formats::InputError("join: {}", net::explain(fault));
    } else if (const auto address = net::parse_address(typed)) {
        client.server = *address;
    } else {
        refuse_flag("join", typed,
                    fmt::format("an invitation code, or an address such as 192.168.1.20:{}",
                                net::default_port));
    }
    return client;
}

}  // namespace snake::app
