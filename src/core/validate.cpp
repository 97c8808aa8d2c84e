#include "core/validate.hpp"

namespace snake {
namespace {

using std::to_string;

void require_range(const std::string& what, int value, int least, int most) {
    if (value < least || value > most) {
        throw SetupError(what + " must be " + to_string(least) + " to " + to_string(most) +
                         ", not " + to_string(value));
    }
}

}  // namespace

std::string describe(BoardSize size) {
    return to_string(size.width) + "x" + to_string(size.height);
}

std::string describe(Cell cell) {
    return std::string("(").append(to_string(cell.x)) + ", " + to_string(cell.y) + ")";
}

void validate(const Setup& setup) {
    const Rules& rules = setup.rules;
    if (setup.version != rules_version) {
        throw SetupError("the round needs version " + to_string(setup.version) +
                         " of the rules, and this game has version " + to_string(rules_version));
    }
    require_range("the board's width", rules.board.width, min_board_side, max_board_side);
    require_range("the board's height", rules.board.height, min_board_side, max_board_side);
    require_range("the snake's length", rules.length, 1, max_board_side);
    require_range("the step in ms", rules.step_ms, min_step_ms, max_step_ms);
    require_range("the number of foods", rules.food, 1, max_food);
    require_range("the number of snakes", setup.seats, 1, max_seats);
    require_range("the food target", rules.target, 0, max_food);
    require_range("the number of rounds to win", rules.bouts, 1, max_bouts);
    require_range("the race's length in seconds", rules.seconds, 1, max_race_seconds);
    if (rules.versus != Versus::none && setup.seats == 1) {
        throw SetupError("a match needs two snakes or more");
    }
    if (setup.starts.empty() && setup.seats > rules.board.height) {
        throw SetupError(to_string(setup.seats) + " snakes need a row each, and the board is " +
                         describe(rules.board));
    }
}

}  // namespace snake
