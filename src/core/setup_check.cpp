#include "core/setup_check.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/setup_errors.hpp"
#include "snake/queries.hpp"

namespace snake {
namespace {

using std::to_string;

void validate_seat_list(const Setup& setup, const std::vector<int>& values, const char* what,
                        int least, int most) {
    if (!values.empty() && std::ssize(values) != setup.seats) {
        throw SetupError(std::string(what) + " is given for " + to_string(values.size()) +
                         " snakes, and there are " + to_string(setup.seats));
    }
    for (const int value : values) {
        require_range(what, value, least, most);
    }
}

void validate_sides(const Setup& setup) {
    const Rules& rules = setup.rules;
    require_range("the number of lives", rules.lives, 1, max_lives);
    validate_seat_list(setup, setup.teams, "a team", 1, max_teams);
    validate_seat_list(setup, setup.colours, "a colour", 0, max_seats - 1);
    if (rules.versus == Versus::co_op) {
        require(setup.seats <= max_co_op_seats, "co-op is for two to four snakes");
        require(!rules.modes.has(Mode::zen), "co-op with zen would never end");
    }
    if (!setup.teams.empty()) {
        require(rules.versus == Versus::last_alive || rules.versus == Versus::score_race,
                "teams need a match that can be won");
        require(std::ranges::count(setup.teams, setup.teams.front()) < setup.seats,
                "a match needs two teams or more");
    }
}

void validate_head_start(const Setup& setup) {
    constexpr int most_points = 100'000'000;
    const HeadStart& start = setup.head_start;
    const int bouts = setup.rules.bouts;
    require(start == HeadStart{} || setup.rules.versus == Versus::last_alive,
            "only a match of rounds can have a head start");
    require_range("the first round", start.bout, 1, (max_seats + 1) * max_bouts);
    require_range("the drawn rounds", start.draws, 0, bouts - 1);
    validate_seat_list(setup, start.wins, "a number of rounds won", 0, bouts - 1);
    validate_seat_list(setup, start.scores, "a score", 0, most_points);
    require(start.wins.size() == start.scores.size(), "a head start has both wins and points");
    for (std::size_t seat = 0; seat < std::min(start.wins.size(), setup.teams.size()); ++seat) {
        const auto first = std::ranges::find(setup.teams, setup.teams[seat]) - setup.teams.begin();
        require(start.wins[seat] == start.wins[first], "a team's snakes have the same wins");
    }
}

}  // namespace

void validate(const Setup& setup) {
    const Rules& rules = setup.rules;
    if (setup.version < 1 || setup.version > rules_version) {
        throw SetupError("the round needs version " + to_string(setup.version) +
                         " of the rules, and this game has version " + to_string(rules_version));
    }
    require_range("the board's width", rules.board.width, min_board_side, max_board_side);
    require_range("the board's height", rules.board.height, min_board_side, max_board_side);
    require_range("the snake's length", rules.length, 1, max_board_side);
    require_range("the step in ms", rules.step_ms, min_step_ms, max_step_ms);
    const bool is_a_level = rules.goal != Goal::eat || !setup.placed.empty();
    require_range("the number of foods", rules.food, is_a_level ? 0 : 1, max_food);
    require_range("the steps to last", rules.steps_to_last, 0, max_steps_to_last);
    require_range("the number of snakes", setup.seats, 1, max_seats);
    require_range("the food target", rules.target, 0, max_food);
    require_range("the number of rounds to win", rules.bouts, 1, max_bouts);
    require_range("the race's length in seconds", rules.seconds, 1, max_race_seconds);
    if (const auto clash = clash_in(rules.modes)) {
        throw SetupError(explain(*clash));
    }
    const bool is_match = rules.versus != Versus::none;
    require(!is_match || setup.seats > 1, "a match needs two snakes or more");
    require(!is_match || !is_a_level, "a match has no goal, and nothing is placed for it");
    require(setup.seats == 1 || rules.goal == Goal::eat || rules.goal == Goal::outlast,
            "a rival needs the goal 'outlast'");
    require(setup.seats == 1 || !rules.puzzle, "a puzzle has one snake");
    validate_sides(setup);
    validate_head_start(setup);
    if (setup.starts.empty() && setup.seats > rules.board.height) {
        throw SetupError(to_string(setup.seats) + " snakes need a row each, and the board is " +
                         describe(rules.board));
    }
}

}  // namespace snake
