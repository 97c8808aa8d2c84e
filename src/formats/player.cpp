#include "formats/player.hpp"

namespace snake::formats {
namespace {

constexpr Names<LocalPlayer, 5> local_player_names{{"keys", "wasd", "ijkl", "keypad", "pad"}};
constexpr char name_prefix = '@';

}  // namespace

Player parse_player(std::string_view label) {
    if (const auto bot = bot_names.parse(label)) {
        return *bot;
    }
    if (const auto local = local_player_names.parse(label)) {
        return *local;
    }
    return NamedPlayer{std::string(label.substr(label.starts_with(name_prefix) ? 1 : 0))};
}

std::string label_of(const Player& player) {
    if (const auto* bot = std::get_if<BotKind>(&player)) {
        return std::string(bot_names[*bot]);
    }
    if (const auto* local = std::get_if<LocalPlayer>(&player)) {
        return std::string(local_player_names[*local]);
    }
    return name_prefix + std::get<NamedPlayer>(player).name;
}

std::vector<Player> players_of(const Setup& setup) {
    std::vector<Player> players(setup.seats);
    for (std::size_t seat = 0; seat < players.size() && seat < setup.players.size(); ++seat) {
        players[seat] = parse_player(setup.players[seat]);
    }
    return players;
}

void seat_players(Setup& setup, const std::vector<Player>& players) {
    setup.seats = static_cast<int>(players.size());
    setup.players.clear();
    for (const Player& player : players) {
        setup.players.push_back(label_of(player));
    }
}

}  // namespace snake::formats
