#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "screens/describe.hpp"
#include "screens/online/online.hpp"

namespace snake::screens {

std::optional<std::string> start_anyway_label(const net::Client& client,
                                              const ui::Catalogue& text) {
    const net::Lobby& lobby = client.lobby();
    std::vector<std::string> idle;
    std::size_t snakes = lobby.settings.bots.size();
    for (const net::Member& member : lobby.members) {
        snakes += member.ready ? member.people.size() : 0;
        if (member.connected && !member.ready) {
            std::ranges::transform(member.people, std::back_inserter(idle), &net::Person::name);
        }
    }
    if (!is_ready(client) || idle.empty() || snakes < 2) {
        return std::nullopt;
    }
    return idle.size() == 1 ? text.format("lobby.start_without", player_name(idle.front(), text))
                            : text["lobby.start_anyway"];
}

std::optional<std::string> reconnecting_words(const net::Client& client,
                                              const ui::Catalogue& text) {
    const auto left = client.time_left_to_return();
    return left ? std::optional(text.format("online.reconnecting",
                                            std::chrono::ceil<std::chrono::seconds>(*left).count()))
                : std::nullopt;
}

std::string match_heading(const Setup& setup, const ui::Catalogue& text) {
    return dotted({board_name(setup, text), describe_match(setup.rules, text)});
}

std::string match_details(const net::MatchSettings& settings, const ui::Catalogue& text) {
    std::string bots;
    for (const formats::BotKind kind : settings.bots) {
        bots.append(bots.empty() ? "" : ", ").append(bot_name(kind, text));
    }
    return dotted(
        {settings.teams == 0 ? "" : text.format("versus.teams", settings.teams),
         list_all(settings.setup.rules.modes, text),
         bots.empty() ? "" : text.format("common.labelled", text["lobby.computer"], bots)});
}

std::string explain(const net::Error& error, const net::Address& address,
                    const ui::Catalogue& text) {
    return text.format(fmt::format("net_error.{}", net::failure_names[error.failure()]),
                       net::to_string(address));
}

}  // namespace snake::screens
