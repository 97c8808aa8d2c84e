#include "app/commands/simulate.hpp"

#include <sstream>

#include "app/commands/print_line.hpp"
#include "formats/moves.hpp"
#include "formats/state_line.hpp"
#include "snake/step.hpp"
#include "snake/turn_queue.hpp"

namespace snake::app {
namespace {

void play(const Setup& setup, std::istream& text, std::ostream& output) {
    // Not a `Round`: its recording would grow for as long as a program keeps playing.
    State state = initial_state(setup);
    state.phase = Phase::playing;
    TurnQueue queue;
    const auto print = [&] { print_line(output, formats::state_line(state)); };

    print();
    formats::MoveReader moves(text);
    while (!has_ended(state.phase)) {
        const auto move = moves.next();
        if (!move) {
            return;
        }
        if (const auto* direction = std::get_if<Direction>(&*move)) {
            queue.press(*direction, state.snakes.front());
        } else {
            step(state, {{queue.take()}});
            queue.follow(state.snakes.front());
            print();
        }
    }
}

void check_whole(const std::string& moves) {
    std::istringstream text(moves);
    formats::MoveReader reader(text);
    while (reader.next()) {
    }
}

}  // namespace

void simulate(const SimulateCommand& command, std::istream& standard_input, std::ostream& output) {
    if (command.moves == "-") {
        play(command.setup, standard_input, output);
        return;
    }
    check_whole(command.moves);
    std::istringstream text(command.moves);
    play(command.setup, text, output);
}

}  // namespace snake::app
