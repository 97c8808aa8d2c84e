#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "snake/rules.hpp"

namespace snake::net {

// Both in characters.
inline constexpr std::size_t max_name = 20;
inline constexpr std::size_t max_password = 64;

/// A character of UTF-8 takes up to four.
inline constexpr std::size_t max_name_bytes = 4 * max_name;

/// In `Setup::players`, a person's label is this and their name.
inline constexpr char person_prefix = '@';

enum class MemberId : std::uint32_t {};

struct Member {
    MemberId id{};
    std::string name;  ///< Valid UTF-8 on one line, and no other member's. It may be empty.
    int ping_ms = 0;
    bool ready = false;
    bool connected = true;  ///< Otherwise a computer snake steers while the seat is kept.

    bool operator==(const Member&) const = default;
};

/// What the host chooses for the next match. People are seated first, then as many of the computer
/// snakes as there is room for.
struct Plan {
    Setup setup;  ///< The server fills in its seats and players, and its seed unless that is fixed.
    bool fixed_seed = false;
    std::vector<formats::BotKind> bots;

    bool operator==(const Plan&) const = default;
};

struct Lobby {
    Plan plan;
    std::vector<Member> members;  ///< In the order of their coming.
    int players_needed = 1;

    bool operator==(const Lobby&) const = default;
};

}  // namespace snake::net
