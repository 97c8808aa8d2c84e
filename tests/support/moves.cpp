#include "support/moves.hpp"

namespace snake::test {
namespace {

/// Throws `std::out_of_range` for any other letter.
std::optional<Direction> turn_from(char letter) {
    if (letter == '.') {
        return std::nullopt;
    }
    return directions.at(std::string_view("URDL").find(letter));
}

}  // namespace

Turns turns_from(std::string_view letters) {
    Turns turns;
    for (std::size_t seat = 0; seat < letters.size(); ++seat) {
        turns.by_seat.at(seat) = turn_from(letters[seat]);
    }
    return turns;
}

void play(Round& round, std::string_view moves) {
    for (const char move : moves) {
        if (const auto turn = turn_from(move)) {
            round.press(0, *turn);
        } else {
            round.advance();
        }
    }
}

}  // namespace snake::test
