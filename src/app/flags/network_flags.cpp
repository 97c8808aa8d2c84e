#include "app/flags/network_flags.hpp"

#include <algorithm>
#include <limits>

#include "app/flags/bot_flags.hpp"
#include "app/flags/flag_values.hpp"
#include "formats/decode.hpp"

namespace snake::app {
namespace {

/// The message leaves the text out, since it may be a password.
std::string short_text(std::string_view flag, const std::optional<std::string>& typed,
                       std::size_t longest) {
    std::string text = typed.value_or("");
    if (text != formats::one_line(formats::replace_stray_bytes(text)) ||
        formats::count_characters(text) > longest) {
        throw formats::InputError(
            fmt::format("{} takes one line of UTF-8, of {} characters at most", flag, longest));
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
net::Address address_to_bind(const ServeFlags& flags) {
    net::Address address{formats::lower_case(formats::trimmed(flags.bind.value_or("0.0.0.0")))};
    if (address.host == "localhost") {
        address.host = "127.0.0.1";
    } else if (!is_ipv4(address.host)) {
        refuse("--bind", address.host, "an IPv4 address, such as 0.0.0.0 or 127.0.0.1");
    }
    if (flags.port) {
        address.port = number<std::uint16_t>("--port", *flags.port, 0,
                                             std::numeric_limits<std::uint16_t>::max());
    }
    return address;
}

}  // namespace

net::ServerOptions server_from(const ServeFlags& flags, const RuleFlags& rules) {
    if (rules.autopilot) {
        throw formats::InputError("--autopilot is for the window; serve takes --bot");
    }
    const screens::RoundChoice round = round_from(rules);
    net::ServerOptions server{
        .bind = address_to_bind(flags),
        .plan = {round.setup, round.fixed_seed},
        .fixed_food = rules.food.has_value(),
        .players_needed = flags.players ? number("--players", *flags.players, 1, max_seats) : 2,
        .password = short_text("--password", flags.password, net::max_password),
        .name = short_text("--name", flags.name.value_or("Snake"), net::max_name)};
    server.discoverable = !server.bind.host.starts_with("127.");
    server.plan.setup.rules = match_from(flags.match, round.setup.rules);
    if (flags.bots) {
        server.plan.bots = bot_kinds(*flags.bots);
    }

    // Refuses impossible rules before anyone waits for them.
    Setup first_match = server.plan.setup;
    first_match.seats =
        std::clamp(server.players_needed + static_cast<int>(server.plan.bots.size()), 2, max_seats);
    initial_state(first_match);
    return server;
}

net::ClientOptions client_from(const JoinFlags& flags) {
    const std::string typed = flags.address.value_or("");
    const auto address = net::parse_address(typed);
    if (!address) {
        refuse("join", typed, fmt::format("an address such as 192.168.1.20:{}", net::default_port));
    }
    return {*address, short_text("--name", flags.name, net::max_name),
            short_text("--password", flags.password, net::max_password)};
}

std::optional<formats::BotKind> bot_from(const JoinFlags& flags) {
    if (flags.bot.has_value() != flags.headless) {
        throw formats::InputError(flags.headless ? "--headless needs --bot"
                                                 : "--bot needs --headless");
    }
    return flags.bot ? std::optional(bot_kind(*flags.bot)) : std::nullopt;
}

}  // namespace snake::app
