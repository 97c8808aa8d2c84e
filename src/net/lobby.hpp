#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/player.hpp"
#include "match/tally.hpp"
#include "snake/rules.hpp"

namespace snake::net {

// Both in characters.
inline constexpr std::size_t max_name = 20;
inline constexpr std::size_t max_password = 64;

/// A character of UTF-8 takes up to four.
inline constexpr std::size_t max_name_bytes = 4 * max_name;

enum class MemberId : std::uint32_t {};

/// Somebody at a member's machine.
struct Person {
    std::string name;  ///< Valid UTF-8 on one line, and nobody else's. It may be empty.
    formats::LocalPlayer controls{};
    int colour = 0;           ///< As in `Setup::colours`. Theirs for as long as they stay.
    int team = 0;             ///< From 1, or 0 while there are no teams.
    std::optional<int> seat;  ///< In the latest match.

    bool operator==(const Person&) const = default;
};

/// One machine in the game.
struct Member {
    MemberId id{};
    std::vector<Person> people;  ///< One at least.
    int ping_ms = 0;
    bool ready = false;
    bool connected = true;   ///< Otherwise computer snakes steer while its seats are kept.
    bool came_late = false;  ///< To the running match, so it is seated at the first chance.

    const std::string& name() const { return people.front().name; }
    bool has_a_seat() const;

    bool operator==(const Member&) const = default;
};

/// A place that a machine asks for.
struct SeatRequest {
    formats::LocalPlayer controls{};
    int team = 0;  ///< To start in, or 0 for the smallest.

    bool operator==(const SeatRequest&) const = default;
};

/// What the host chooses for the next match. People are seated first, then as many of the computer
/// snakes as there is room for.
struct MatchSettings {
    Setup setup;  ///< The server fills in its seats and players, and its seed unless that is fixed.
    bool fixed_seed = false;
    std::vector<formats::BotKind> bots;
    int teams = 0;               ///< 0, or from 2 up.
    std::vector<int> bot_teams;  ///< A computer snake with none joins the smallest.

    bool operator==(const MatchSettings&) const = default;
};

struct Lobby {
    MatchSettings settings;
    std::vector<Member> members;  ///< In the order of joining.
    int players_needed = 1;
    int match = 0;                           ///< The latest one's number.
    match::StandInPoints stand_in_points{};  ///< In that match.
    match::Tally tally;

    std::vector<Person> people() const;

    bool operator==(const Lobby&) const = default;
};

/// Any text as a name that the protocol allows.
std::string tidy_name(std::string_view text);

/// The settings as the lobby shows them, with two nameless seats. Throws `SetupError`.
MatchSettings validated(MatchSettings settings);

/// Who is to have a seat, and what they bring to it.
struct Entrant {
    formats::Player player;
    std::optional<int> colour;  ///< Otherwise the first that is free.
    int team = 0;
    int wins = 0;
    int score = 0;
};

/// The people and then the computer snakes, as many as the kind of match takes, each with a colour
/// and any team. No computer snake takes the colour of one of `everyone` while another is free.
std::vector<Entrant> entrants_for(const MatchSettings& settings, const std::vector<Person>& people,
                                  const std::vector<Person>& everyone = {});

/// Seats the entrants in order, but no more computer snakes than fit. Nothing if the people do not
/// fit, or would have no rival. Food is raised to `food_for` them, unless it is fixed.
std::optional<Setup> line_up(Setup setup, std::vector<Entrant> entrants, bool fixed_food);

/// Whether a match can be set up anew between two bouts, for those who came late.
bool takes_latecomers(const Rules& rules);

}  // namespace snake::net
