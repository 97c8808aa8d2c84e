#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "app/flags/bot_flags.hpp"
#include "app/flags/network_flags.hpp"
#include "app/flags/rule_flags.hpp"
#include "formats/replay/file.hpp"
#include "screens/round_choice.hpp"

namespace snake::app {

struct PlayCommand {
    std::optional<screens::RoundChoice> round;  ///< Set if any rule flag was given.
    std::optional<std::string> language;
    std::optional<std::string> skin;
    std::optional<std::filesystem::path> data_dir;
    std::optional<std::filesystem::path> log;
    std::optional<formats::Replay> replay;   ///< To open in the viewer.
    std::optional<net::ClientOptions> join;  ///< With no name, the stored one is used.
};

struct SimulateCommand {
    Setup setup;
    std::string moves;
};

struct ScoresCommand {
    std::optional<std::filesystem::path> data_dir;
};

/// Text that needs no more work: a replay's last state, `--help` or `--version`.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<PlayCommand, SimulateCommand, BotGamesCommand, ServeCommand,
                             JoinAsBotCommand, ScoresCommand, PrintCommand>;

/// `arguments` leaves out the program's name. Throws `formats::InputError` or `SetupError`.
Command parse_command_line(std::vector<std::string> arguments);

}  // namespace snake::app
