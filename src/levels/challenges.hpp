#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>

#include "formats/level/level.hpp"

// The rounds that are the same for every player: campaign levels, puzzles and the daily challenge.

namespace snake::levels {

inline constexpr int campaign_length = 48;
inline constexpr int puzzle_count = 40;

/// A date in UTC.
using Day = std::chrono::sys_days;

/// What a round counts for: a campaign level, a puzzle, a day, or nothing. `Setup::challenge`
/// stores it as a label, such as "campaign/7", "puzzle/3", "daily/2026-03-14" or
/// "past-daily/2026-03-14".
class Challenge {
public:
    Challenge() = default;
    explicit Challenge(int level) : which_(level) {}
    explicit Challenge(Day day, bool is_late = false) : which_(day), is_late_(is_late) {}

    static Challenge of_puzzle(int number);

    /// A label that names no level, no puzzle and no day is no challenge.
    static Challenge parse(std::string_view label);
    std::string label() const;

    std::optional<int> level() const { return as<int>(); }
    std::optional<int> puzzle() const;
    std::optional<Day> day() const { return as<Day>(); }

    /// Whether it is a past day's round, chosen from the calendar, which counts for no streak.
    bool is_late() const { return is_late_; }

    bool operator==(const Challenge&) const = default;

private:
    enum class PuzzleNumber : std::uint8_t {};

    template <typename Kind>
    std::optional<Kind> as() const {
        const Kind* found = std::get_if<Kind>(&which_);
        return found != nullptr ? std::optional(*found) : std::nullopt;
    }

    std::variant<std::monostate, int, PuzzleNumber, Day> which_;
    bool is_late_ = false;
};

/// Level 1 to `campaign_length`, with a goal, a fixed seed and a par.
/// Throws `std::out_of_range` for any other number.
formats::Level campaign_level(int number);

/// Puzzle 1 to `puzzle_count`, with its par. Throws `std::out_of_range` for any other number.
formats::Level puzzle_level(int number);

/// The setup's own, or else that of the level or puzzle that it is played on. Those leave it out of
/// their setups, which key the score tables.
std::optional<Scenery> scenery_of(const Setup& setup);

/// The number of the level whose walls, warps and name a setup has, such as one played endlessly.
std::optional<int> campaign_maze(const Setup& setup);

/// The same maze with no goal, pieces or modes, to be played on any seed.
Setup endless(Setup setup);

/// The same board, modes and seed for everyone on that day.
Setup daily_setup(Day day);

/// How many days in a row were played, up to today, or up to yesterday if today is still open.
int streak(const std::set<Day>& played, Day today);

/// The setup for a fresh round like a stored one: it has the current version of the rules, and
/// keeps its challenge only if it is that very round, as a friend's replay may claim anything. An
/// earlier day's daily becomes late, and a later day's counts for nothing.
Setup renewed(Setup setup, Day today);

}  // namespace snake::levels
