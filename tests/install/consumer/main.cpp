#include <iostream>

#include <snake/round.hpp>

int main() {
    snake::Round round({.rules = {.edges = snake::Edges::walls}, .seed = 7});
    round.press(0, snake::Direction::up);
    while (!snake::has_ended(round.state().phase)) {
        round.advance();
    }
    std::cout << "Hit the wall at step " << round.state().steps << '\n';
}
