#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/names.hpp"
#include "snake/rules.hpp"

namespace snake::formats {

/// A `program` is a player's own bot. Its label holds no command: only a flag can give one.
enum class BotKind : std::uint8_t { easy, normal, hard, autopilot, program };
inline constexpr Names<BotKind, 5> bot_names{{"easy", "normal", "hard", "autopilot", "program"}};
inline constexpr std::size_t built_in_bot_kinds = 4;  ///< They come first.

/// A person at this machine, known by what they steer with.
enum class LocalPlayer : std::uint8_t { own_keys, wasd, ijkl, keypad, pad };

/// A person known by name, as in a network match.
struct NamedPlayer {
    std::string name;

    bool operator==(const NamedPlayer&) const = default;
};

/// Who has a seat. `Setup::players` stores each as a label.
using Player = std::variant<NamedPlayer, LocalPlayer, BotKind>;

/// A label that means nothing else is a name.
Player parse_player(std::string_view label);
std::string label_of(const Player& player);

/// One for each seat; a seat with no label has a person with no name.
std::vector<Player> players_of(const Setup& setup);

/// Sets the labels and the number of seats.
void seat_players(Setup& setup, const std::vector<Player>& players);

}  // namespace snake::formats
