#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/player.hpp"
#include "snake/rules.hpp"

namespace snake::net {

// Both in characters.
inline constexpr std::size_t max_name = 20;
inline constexpr std::size_t max_password = 64;

/// A character of UTF-8 takes up to four.
inline constexpr std::size_t max_name_bytes = 4 * max_name;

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
struct MatchSettings {
    Setup setup;  ///< The server fills in its seats and players, and its seed unless that is fixed.
    bool fixed_seed = false;
    std::vector<formats::BotKind> bots;

    bool operator==(const MatchSettings&) const = default;
};

struct Lobby {
    MatchSettings settings;
    std::vector<Member> members;  ///< In the order of joining.
    int players_needed = 1;

    bool operator==(const Lobby&) const = default;
};

/// Any text as a name that the protocol allows.
std::string tidy_name(std::string_view text);

/// The settings as the lobby shows them, with two nameless seats. Throws `SetupError`.
MatchSettings validated(MatchSettings settings);

/// Seats these people and as many computer snakes as fit. Nothing if the people do not fit, or
/// there would be only one snake. Food is raised to `food_for` them, unless it or the seed is
/// fixed.
std::optional<Setup> line_up(const MatchSettings& settings, const std::vector<std::string>& names,
                             std::uint64_t seed, bool fixed_food = false);

}  // namespace snake::net
