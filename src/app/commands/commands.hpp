#pragma once

#include <istream>
#include <ostream>
#include <stdexcept>
#include <string_view>

#include "app/flags/command_line.hpp"

// The commands that need no window.

namespace snake::app {

/// Throws `formats::InputError` at a wrong move.
void simulate(const SimulateCommand& command, std::istream& standard_input, std::ostream& output);

/// Progress and the summary go to `notes`.
void play_bot_games(const BotGamesCommand& command, std::ostream& output, std::ostream& notes);

/// Throws `std::runtime_error`, saying why, if it finds none.
void print_solution(const SolveCommand& command, std::ostream& output);

/// Throws `formats::InputError` if the database cannot be read.
void print_scores(const ScoresCommand& command, std::ostream& output);
void print_progress(const ProgressCommand& command, std::ostream& output);

/// A slow one tells `notes` its progress each second. Throws `formats::InputError`.
void print_last_state(const ReplayCommand& command, std::ostream& output, std::ostream& notes);

/// Throws `formats::InputError` if the round cannot be raced.
void print_challenge(const ChallengeCommand& command, std::ostream& output, std::ostream& notes);

/// Throws `formats::InputError`, also if the file cannot be written.
void make_film(const FilmCommand& command, std::ostream& notes);

/// Prints the address, and serves until all have left after a match or a signal asks it to stop.
/// Throws `net::Error`.
void serve(const ServeCommand& command, std::ostream& output);

/// Has a computer snake play in a network game, until a match has ended. Throws `net::Error`.
void join_as_bot(const JoinAsBotCommand& command);

/// Flushes it, for a program that is waiting. Throws `std::runtime_error` if `output` fails.
inline void print_line(std::ostream& output, std::string_view line) {
    if (!(output << line << '\n' << std::flush)) {
        throw std::runtime_error("cannot write to standard output");
    }
}

}  // namespace snake::app
