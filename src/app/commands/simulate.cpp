#include <sstream>

#include "app/commands/commands.hpp"
#include "bots/bot_seats.hpp"
#include "formats/moves.hpp"
#include "formats/state_line.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "snake/turn_queue.hpp"

// `snake simulate`, played by typed moves.

namespace snake::app {
namespace {

void play_moves(State state, bots::BotSeats rivals, std::istream& text, std::ostream& output) {
    // Not a `Round`: its recording would grow for as long as a program keeps playing.
    state.phase = Phase::playing;
    TurnQueue queue;
    const auto print = [&] { print_line(output, formats::state_line(state)); };

    print();
    formats::MoveReader moves(text, can_finish(state));
    while (!has_ended(state.phase)) {
        const auto move = moves.next();
        if (!move) {
            return;
        }
        if (const auto* direction = std::get_if<Direction>(&*move)) {
            queue.press(*direction, state.snakes.front());
        } else {
            Turns turns = rivals.turns(state);
            turns.by_seat.front() = queue.take();
            turns.finish = std::holds_alternative<formats::FinishRound>(*move);
            take_step(state, turns);
            queue.follow(state.snakes.front());
            print();
        }
    }
}

void check_moves(const State& start, const std::string& moves) {
    std::istringstream text(moves);
    formats::MoveReader reader(text, can_finish(start));
    while (reader.next()) {
    }
}

}  // namespace

void simulate(const SimulateCommand& command, std::istream& standard_input, std::ostream& output) {
    const State start = initial_state(command.setup);
    if (command.moves == "-") {
        play_moves(start, bots::BotSeats(command.setup), standard_input, output);
        return;
    }
    check_moves(start, command.moves);
    std::istringstream text(command.moves);
    play_moves(start, bots::BotSeats(command.setup), text, output);
}

}  // namespace snake::app
