#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snake/geometry.hpp"
#include "snake/level.hpp"
#include "snake/modes.hpp"

namespace snake {

/// Goes up whenever the same setup and turns would give another round. The core plays every version
/// from 1 to this one, each by its own rules.
inline constexpr int rules_version = 2;

inline constexpr int min_board_side = 2;
inline constexpr int max_board_side = 256;
inline constexpr int min_step_ms = 20;
inline constexpr int max_step_ms = 1000;
inline constexpr int max_food = max_board_side * max_board_side;
inline constexpr int max_seats = 8;
inline constexpr int points_per_food = 10;

/// How two or more snakes decide a match.
enum class Versus : std::uint8_t {
    none,
    last_alive,  ///< The first to outlive the others in `bouts` bouts.
    score_race,  ///< The most points in `seconds`. The dead come back.
    co_op,       ///< All share one score, until `lives` crashes have ended it. The dead come back.
};

inline constexpr int max_bouts = 1000;
inline constexpr int max_race_seconds = 3600;
inline constexpr int max_teams = 4;
inline constexpr int max_co_op_seats = 4;
inline constexpr int max_lives = 99;

/// The defaults are the `classic` preset.
struct Rules {
    BoardSize board{34, 24};
    Edges edges = Edges::wrap;
    int length = 3;
    Direction heading = Direction::right;
    int step_ms = 100;
    bool rising_speed = false;  ///< Overrides `step_ms`.
    int food = 1;               ///< How many lie on the board at once. With 0, none is served.
    bool mixed_fruit = false;   ///< Three fruits at random instead of apples.
    Modes modes;
    /// The foods that win the round, or open its exit. With 0 it takes a full board or, where
    /// none is served, all the food. For `Goal::eat`, a `State` then holds how much that is.
    int target = 0;
    Versus versus = Versus::none;  ///< A match has no target.
    int bouts = 1;
    int seconds = 90;
    Goal goal = Goal::eat;  ///< A match has no other.
    int steps_to_last = 0;  ///< For `Goal::survive`.
    bool puzzle = false;    ///< Whether it is meant to be played as a `TurnBasedRound`.
    int lives = 3;          ///< For `Versus::co_op`.

    bool operator==(const Rules&) const = default;
};

struct Preset {
    std::string_view name;
    Rules rules;
};

inline constexpr std::array presets{
    Preset{"classic", {}},
    Preset{"walled", {{40, 40}, Edges::walls, 6, Direction::left, 100}},
    Preset{"orchard", {{35, 25}, Edges::walls, 4, Direction::right, 180, false, 1, true}},
    Preset{"pocket", {{20, 20}, Edges::walls, 1, Direction::right, 100}},
    Preset{"endless", {{30, 30}, Edges::wrap, 3, Direction::left, 135}},
    Preset{"garden", {{17, 15}, Edges::walls, 4, Direction::right, 135}},
};

std::optional<Rules> find_preset(std::string_view name);

/// Where a match of bouts stood when it was set up anew for other snakes.
struct HeadStart {
    int bout = 1;
    int draws = 0;
    std::vector<int> wins;    ///< By seat, or empty.
    std::vector<int> scores;  ///< Likewise.

    bool operator==(const HeadStart&) const = default;
};

/// Everything that decides a round but the players' turns.
struct Setup {
    Rules rules;
    std::uint64_t seed = 0;
    int seats = 1;
    std::vector<Cell> walls;
    std::vector<Warp> warps;
    std::vector<Start> starts;  ///< By seat. The rules place the snakes that have none.
    /// Labels for the player, which change nothing in the round.
    std::string level_name;
    std::string challenge;
    std::vector<std::string> players;  ///< By seat.
    int version = rules_version;
    std::vector<Placed> placed;      ///< None in a match.
    std::optional<Scenery> scenery;  ///< A label too.
    std::vector<int> teams;          ///< By seat, from 1. Empty if each plays alone.
    /// By seat, the seat whose usual colour it has. A label; empty if each has its own.
    std::vector<int> colours;
    HeadStart head_start;

    bool operator==(const Setup&) const = default;
};

/// Whether it has a use for a target.
constexpr bool counts_foods(Goal goal) {
    return goal == Goal::eat || goal == Goal::order || goal == Goal::exit;
}

/// Whether a solo round is won by anything else than a full board.
constexpr bool has_goal(const Rules& rules) {
    return rules.target > 0 || rules.goal != Goal::eat || rules.food == 0;
}

/// A level's walls, warps and starts for one snake, with no goal and nothing placed, as a match
/// needs them.
Setup bare_maze(Setup setup);

/// The first version of the rules under which every round of this setup plays as it does under
/// `setup.version`. Scores are comparable where this is the same.
int oldest_equivalent_version(const Setup& setup);

}  // namespace snake
