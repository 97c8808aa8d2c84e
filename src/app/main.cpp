#include <iostream>

#include "app/commands/commands.hpp"
#include "app/game_loop.hpp"
#include "app/log.hpp"
#include "formats/input_error.hpp"
#include "platform/system.hpp"
#include "snake/state.hpp"

namespace {

using namespace snake::app;

enum ExitCode { success = 0, failure = 1, wrong_input = 2 };

struct CommandRunner {
    void operator()(const PlayCommand& command) const { play(command); }
    void operator()(const SimulateCommand& command) const {
        simulate(command, std::cin, std::cout);
    }
    void operator()(const BotGamesCommand& command) const {
        play_bot_games(command, std::cout, std::cerr);
    }
    void operator()(const SolveCommand& command) const { print_solution(command, std::cout); }
    void operator()(const ServeCommand& command) const { serve(command, std::cout); }
    void operator()(const JoinAsBotCommand& command) const { join_as_bot(command); }
    void operator()(const ScoresCommand& command) const { print_scores(command, std::cout); }
    void operator()(const ProgressCommand& command) const { print_progress(command, std::cout); }
    void operator()(const ReplayCommand& command) const {
        print_last_state(command, std::cout, std::cerr);
    }
    void operator()(const ChallengeCommand& command) const {
        print_challenge(command, std::cout, std::cerr);
    }
    void operator()(const FilmCommand& command) const { make_film(command, std::cerr); }
    void operator()(const PrintCommand& command) const { std::cout << command.text; }
};

ExitCode code_for(snake::net::Failure cause) {
    using enum snake::net::Failure;
    return cause == wrong_password || cause == wrong_invitation || cause == port_in_use
               ? wrong_input
               : failure;
}

ExitCode report_failure(const std::exception& error, ExitCode code, bool in_a_box = false) {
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
        std::visit(CommandRunner{}, command);
        return success;
    } catch (const snake::formats::InputError& error) {
        return report_failure(error, wrong_input);
    } catch (const snake::SetupError& error) {
        return report_failure(error, wrong_input);
    } catch (const snake::net::Error& error) {
        return report_failure(error, code_for(error.failure()));
    } catch (const std::exception& error) {
        return report_failure(error, failure, wants_window);
    }
}
