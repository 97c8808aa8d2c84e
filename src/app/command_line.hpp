#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "app/rule_flags.hpp"

namespace snake::app {

struct PlayCommand {
    Rules rules;
    std::optional<std::uint64_t> seed;
    std::optional<std::filesystem::path> data_dir;
    std::optional<std::filesystem::path> log;
};

struct SimulateCommand {
    Setup setup;
    std::string moves;
};

/// `--help` or `--version`.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<PlayCommand, SimulateCommand, PrintCommand>;

/// `arguments` leaves out the program's name. Throws `formats::InputError` or `SetupError`.
Command parse_command_line(std::vector<std::string> arguments);

}  // namespace snake::app
