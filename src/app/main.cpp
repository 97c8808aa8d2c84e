#include <iostream>

#include "app/bot_games.hpp"
#include "app/game_loop.hpp"
#include "app/report.hpp"
#include "app/scores.hpp"
#include "app/simulate.hpp"
#include "formats/input_error.hpp"
#include "platform/process.hpp"
#include "platform/window.hpp"
#include "snake/state.hpp"

namespace {

using namespace snake::app;

enum ExitCode { success = 0, failure = 1, wrong_input = 2 };

struct Runner {
    void operator()(const PlayCommand& command) const { play(command); }
    void operator()(const SimulateCommand& command) const {
        simulate(command, std::cin, std::cout);
    }
    void operator()(const BotGamesCommand& command) const {
        play_bot_games(command, std::cout, std::cerr);
    }
    void operator()(const ScoresCommand& command) const { print_scores(command, std::cout); }
    void operator()(const PrintCommand& command) const { std::cout << command.text; }
};

ExitCode give_up(const std::exception& error, ExitCode code, bool in_a_box = false) {
    report(error.what());
    if (in_a_box || !snake::platform::errors_can_be_read()) {
        snake::platform::show_error(error.what());
    }
    return code;
}

}  // namespace

int main(int argc, char** argv) {
    bool wants_window = false;
    try {
        const Command command = parse_command_line(snake::platform::start_process(argc, argv));
        wants_window = std::holds_alternative<PlayCommand>(command);
        std::visit(Runner{}, command);
        return success;
    } catch (const snake::formats::InputError& error) {
        return give_up(error, wrong_input);
    } catch (const snake::SetupError& error) {
        return give_up(error, wrong_input);
    } catch (const std::exception& error) {
        return give_up(error, failure, wants_window);
    }
}
