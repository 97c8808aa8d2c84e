#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "formats/moves.hpp"
#include "snake/step.hpp"

namespace snake::app {
namespace {

/// It follows the round, because a mode may turn the snake between two moves.
std::string text_of_moves(State state, const std::vector<Direction>& moves) {
    state.phase = Phase::playing;
    std::string text;
    for (const Direction way : moves) {
        text += formats::write_move(state.snakes.front().heading, way);
        take_step(state, {{way}});
    }
    return text;
}

std::string why_unsolved(const bots::Solution& solution, bots::SolverLimits limits) {
    switch (solution.verdict) {
        case bots::Solution::Verdict::out_of_time:
            return fmt::format(
                "the time limit of {} s was reached after {} positions; see --max-seconds",
                limits.time / std::chrono::seconds(1), solution.positions);
        case bots::Solution::Verdict::out_of_memory:
            return fmt::format(
                "the memory limit of {} MiB was reached after {} positions; see --max-memory",
                limits.bytes / mebibyte, solution.positions);
        default: return "there is no solution";
    }
}

}  // namespace

void print_solution(const SolveCommand& command, std::ostream& output) {
    const State start = initial_state(command.setup);
    const bots::Solution solution = bots::solve(start, command.limits);
    if (solution.verdict != bots::Solution::Verdict::solved) {
        throw std::runtime_error(command.file + ": " + why_unsolved(solution, command.limits));
    }
    print_line(output, fmt::format(R"({{"steps":{},"moves":"{}"}})", solution.moves.size(),
                                   text_of_moves(start, solution.moves)));
}

}  // namespace snake::app
