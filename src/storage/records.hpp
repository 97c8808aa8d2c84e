#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "career/study.hpp"
#include "career/time_trial.hpp"
#include "formats/replay/file.hpp"
#include "match/round_kinds.hpp"
#include "match/teams.hpp"
#include "snake/contest.hpp"

// What the archive holds, as plain values.

namespace snake::storage {

/// What a list shows of a round without playing it.
struct Summary {
    Setup setup;
    Phase phase = Phase::over;
    int score = 0;
    int length = 0;
    std::int64_t steps = 0;
    std::chrono::microseconds time{};
    bool assisted = false;
    std::string player;
    formats::Date date;

    bool operator==(const Summary&) const = default;
};

/// `state` is the one after the replay's last step.
inline Summary summarise(const formats::Replay& replay, const State& state, int seat = 0) {
    const Snake& snake = state.snakes.at(seat);
    return {
        .setup = replay.recording.setup(),
        .phase = state.phase == Phase::won && !is_winner(state, seat) ? Phase::over : state.phase,
        .score = match::is_co_op(state.rules) ? shared_score(state, seat) : snake.score,
        .length = snake.length(),
        .steps = state.steps,
        .time = state.elapsed,
        .assisted = replay.assisted,
        .player = replay.player,
        .date = replay.date};
}

enum class ScoreId : std::int64_t {};

struct Score {
    ScoreId id{};
    Summary summary;
};

/// Scores are compared only within one of these.
struct Category {
    /// With seed 0, no scenery, colours or head start, and the oldest version of the rules that
    /// plays the same.
    Setup setup;
    bool assisted = false;

    static Category of(Setup setup, bool assisted) {
        setup.seed = 0;
        setup.scenery.reset();
        setup.colours.clear();
        setup.head_start = {};
        setup.version = oldest_equivalent_version(setup);
        setup.teams = match::by_size(setup.teams);
        // A level's rivals are part of its rules, and computer snakes alone set no record for
        // people.
        const bool is_a_show = match::is_co_op(setup.rules) && career::is_played_by_computer(setup);
        if ((match::is_match(setup) && !is_a_show) || (setup.seats == 1 && !assisted)) {
            setup.players.clear();
        }
        if (setup.rules.rising_speed) {
            setup.rules.step_ms = Rules{}.step_ms;  // Such a round ignores it.
        }
        return {std::move(setup), assisted};
    }

    bool operator==(const Category&) const = default;
};

/// What the wins of a category are compared by. Other rounds go by their points.
enum class Ranking : std::uint8_t { points, steps, time };

inline Ranking ranking_of(const Setup& setup) {
    if (!has_goal(setup.rules) || match::is_match(setup)) {
        return Ranking::points;
    }
    return career::is_time_trial(setup) ? Ranking::time : Ranking::steps;
}

/// All the finished rounds of one category.
struct CategoryResult {
    Category category;
    std::int64_t rounds = 0;
    std::int64_t wins = 0;
    int best_score = 0;
    // Of the wins; zero if there are none.
    std::int64_t fewest_steps = 0;
    std::chrono::microseconds best_time{};
    formats::Date last_played;
};

struct ScoreBoard {
    /// Up to ten, highest first, but with a goal the quickest wins; of equals, the earlier.
    std::vector<Score> best;
    std::vector<Score> latest;  ///< Up to ten, newest first.
    /// The scores of the last 60 rounds, or on a level the steps of its last 60 wins, oldest first.
    std::vector<int> history;
};

/// Where a round that is not yet stored would stand in its category.
struct Standing {
    std::int64_t rank = 1;    ///< Of equal rounds, the earlier comes first.
    std::int64_t rounds = 1;  ///< With this one.
    /// Over the best of the others, if there are any; below 0 if it falls short.
    std::optional<std::int64_t> lead;
    Ranking ranking = Ranking::points;  ///< Also the unit of `lead`; time is in microseconds.

    bool operator==(const Standing&) const = default;
};

/// The runs of one time trial, finished or given up.
struct TrialRuns {
    career::TrialRecord record;
    std::optional<formats::Replay> best;
};

/// Over the matches that the player has taken part in.
struct MatchTally {
    std::int64_t played = 0;
    std::int64_t won = 0;
};

/// Over every round that the player has finished.
struct Totals {
    std::int64_t rounds = 0;
    std::int64_t wins = 0;
    std::int64_t points = 0;
    std::int64_t steps = 0;
    std::chrono::microseconds time{};
    int longest_snake = 0;
};

/// Drawn at random by the game, so that two copies never write to one save.
enum class SaveId : std::int64_t {};

/// An unfinished round.
struct SavedRound {
    formats::Replay replay;
    std::vector<Direction> queued;  ///< Presses still waiting for their steps.
};

enum class SaveKind : std::uint8_t {
    current,    ///< In play, or left in play: the next launch opens on the newest of these.
    set_aside,  ///< Left for another round.
    named,      ///< A slot. It stays when its round is played on.
    abandoned,  ///< Given up for a fresh round. Only the newest few are kept.
};

inline constexpr int most_abandoned_saves = 3;

struct Save {
    SaveId id{};
    SaveKind kind = SaveKind::current;
    std::string name;
    Summary summary;
};

}  // namespace snake::storage
