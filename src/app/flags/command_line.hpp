#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "bots/solver/solver.hpp"
#include "formats/player.hpp"
#include "formats/replay/file.hpp"
#include "net/client/client.hpp"
#include "net/server/hosting.hpp"
#include "screens/round_choice.hpp"

namespace snake::app {

struct ReplayFile {
    std::string name;
    formats::Replay content;  ///< Not yet played through.
};

struct PlayCommand {
    std::optional<screens::RoundChoice> round;  ///< Set if any rule flag was given.
    std::optional<std::string> language;
    std::optional<std::string> skin;
    std::optional<std::filesystem::path> data_dir;
    std::optional<std::filesystem::path> log;
    std::optional<ReplayFile> replay;           ///< To open in the viewer.
    std::optional<net::ClientOptions> join;     ///< With no name, the stored one is used.
    std::vector<std::string> warnings;          ///< About the level, for the window to show.
    std::optional<formats::Replay> challenge;   ///< To race against.
    std::optional<std::filesystem::path> pack;  ///< To install and open.
    std::vector<std::string> programs;          ///< The commands for the round's `program` seats.
};

struct SimulateCommand {
    Setup setup;
    std::string moves;
};

struct BotGamesCommand {
    Setup setup;               ///< Its players are the bots, and any rivals of the level.
    std::optional<int> games;  ///< Without it one game is played, and its states are printed.
    std::optional<std::int64_t> max_steps;
    std::vector<std::string> programs;  ///< The commands for its `program` seats.
    std::chrono::milliseconds answer_limit{};
    std::optional<std::filesystem::path> replays_folder;
};

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

struct SolveCommand {
    std::string file;
    Setup setup;  ///< With one snake, and the seed that `simulate` would use.
    bots::SolverLimits limits;
};

struct ServeCommand {
    net::ServerOptions server;
    std::optional<std::filesystem::path> log;
    bool forwards = false;  ///< Asks the router for its port.
    bool stays = false;     ///< After everyone has left.
};

struct JoinAsBotCommand {
    net::ClientOptions client;
    formats::BotKind bot{};
    std::vector<std::string> programs;  ///< Its command, if it is a `program`.
    std::optional<std::filesystem::path> log;
    std::optional<std::filesystem::path> data_dir;
};

struct ScoresCommand {
    std::optional<std::filesystem::path> data_dir;
};

struct ProgressCommand {
    std::optional<std::filesystem::path> data_dir;
};

struct ReplayCommand {
    ReplayFile file;
};

struct ChallengeCommand {
    ReplayFile file;
};

struct FilmCommand {
    enum class Output : std::uint8_t { ending, whole_round, card };

    ReplayFile file;
    std::filesystem::path output_file;
    Output output{};
    std::string language;
    std::string skin;
    std::optional<std::filesystem::path> data_dir;
};

/// Text that needs no more work: `--help` or `--version`.
struct PrintCommand {
    std::string text;
};

using Command = std::variant<PlayCommand, SimulateCommand, BotGamesCommand, SolveCommand,
                             ServeCommand, JoinAsBotCommand, ScoresCommand, ProgressCommand,
                             ReplayCommand, ChallengeCommand, FilmCommand, PrintCommand>;

/// `arguments` leaves out the program's name. Throws `formats::InputError` or `SetupError`.
/// A level's warnings go to standard error, unless the command is the window's.
Command parse_command_line(std::vector<std::string> arguments);

}  // namespace snake::app
