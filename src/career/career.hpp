#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>

#include "career/squares.hpp"
#include "career/study.hpp"
#include "levels/challenges.hpp"

namespace snake::career {

inline constexpr int most_stars = 3 * levels::campaign_length;

/// How a stored round ended.
struct Outcome {
    Phase phase = Phase::over;
    int score = 0;
    std::int64_t steps = 0;
    bool assisted = false;
};

/// All that the player has earned. It is made of bests alone, so the rounds may come in any order,
/// and one that comes twice, as after a rewind, does no harm.
struct Career {
    struct Level {
        std::optional<std::int64_t> best_steps;
        int stars = 0;
        int unassisted_stars = 0;

        bool operator==(const Level&) const = default;
    };

    struct Daily {
        int score = 0;
        bool assisted = true;  ///< Such a score stands only until there is one without.
        Award award;
        Best<bool> on_its_day;  ///< Only then does it count for a streak.

        bool operator==(const Daily&) const = default;
    };

    struct SquareResult {
        Best<int> foods;
        Award award;

        bool operator==(const SquareResult&) const = default;
    };

    /// The computer's rounds earn nothing.
    void add(const Setup& setup, const Outcome& outcome, const Study& study);

    const SquareResult& operator[](Square square) const { return squares[square.index()]; }

    int stars() const;
    int puzzles_solved() const;

    /// The squares that hold this medal or a better one.
    int squares_with(Medal least) const;

    /// For `levels::streak`.
    std::set<levels::Day> streak_days() const;

    std::array<Level, levels::campaign_length> campaign;  ///< Level 1 is the first.
    /// The fewest steps in which each has been solved.
    std::array<std::optional<std::int64_t>, levels::puzzle_count> puzzles;
    std::map<levels::Day, Daily> dailies;
    std::array<SquareResult, all_squares.size()> squares;
    ByAchievement<Best<int>> feats;

    bool operator==(const Career&) const = default;
};

}  // namespace snake::career
