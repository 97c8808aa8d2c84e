#include "app/command_line.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "app/flag_groups.hpp"
#include "app/flag_values.hpp"
#include "formats/input_error.hpp"
#include "formats/state_line.hpp"
#include "formats/text.hpp"
#include "snake/state.hpp"
#include "storage/files.hpp"
#include "ui/catalogue.hpp"

namespace snake::app {
namespace {

std::optional<std::filesystem::path> to_path(const std::optional<std::string>& text) {
    return text ? std::optional(formats::to_path(*text)) : std::nullopt;
}

std::optional<std::string> checked_language(const std::optional<std::string>& text) {
    if (!text) {
        return std::nullopt;
    }
    const std::string code = formats::lower_case(*text);
    const std::vector<std::string> known = ui::languages();
    if (std::ranges::count(known, code) == 0) {
        refuse_name("--lang", *text, known);
    }
    return code;
}

[[noreturn]] void refuse_word(const std::string& word) {
    throw formats::InputError(
        fmt::format("\"{}\" is not a flag or command here; see --help", word));
}

formats::Replay load_replay(const std::string& file) {
    return formats::read_replay(
        storage::read_file(formats::to_path(file), formats::max_replay_bytes), file);
}

/// A bare word that names no file is more likely a misspelt command.
std::optional<formats::Replay> replay_to_watch(const std::optional<std::string>& file) {
    if (!file) {
        return std::nullopt;
    }
    std::error_code unknown;
    if (file->find_first_of("./\\") == std::string::npos &&
        !exists(formats::to_path(*file), unknown)) {
        refuse_word(*file);
    }
    return load_replay(*file);
}

Command simulation(const RuleFlags& rules, const std::optional<std::string>& moves,
                   const BotFlags& bots) {
    if (rules.autopilot) {
        throw formats::InputError("--autopilot is for the window; simulate takes --bot autopilot");
    }
    if (moves.has_value() == bots.names.has_value()) {
        throw formats::InputError("simulate needs exactly one of --moves and --bot");
    }
    const Setup setup = round_from(rules).setup;
    if (bots.names) {
        return bot_games_from(bots, setup);
    }
    if (bots != BotFlags{}) {
        throw formats::InputError(
            "--games, --max-steps, --match, --rounds and --seconds need --bot");
    }
    return SimulateCommand{setup, *moves};
}

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
    RuleFlags flags;
    BotFlags bots;
    std::optional<std::string> data_dir;
    std::optional<std::string> log;
    std::optional<std::string> moves;
    std::optional<std::string> language;
    std::optional<std::string> skin;
    std::optional<std::string> file;

    CLI::App game("The classic snake game. Arrows steer, Space pauses, P restarts.", "snake");
    game.allow_windows_style_options(false);
    game.set_version_flag("--version", "snake " SNAKE_VERSION, "Print the version and exit");
    add_rule_flags(game, flags);
    game.add_flag("--autopilot", flags.autopilot, "Watch the computer play")
        ->disable_flag_override()
        ->group("Rules");
    add_option(game, "--lang", "en|zh|ru", language, "The language, for this run");
    add_option(game, "--skin", "NAME|DIR", skin, "A skin's name or folder, for this run");
    add_option(game, "--data-dir", "DIR", data_dir, "The folder for the player's files");
    CLI::Option* log_option =
        add_option(game, "--log", "FILE", log, "Write each state to FILE as a line of JSON");
    add_option(game, "FILE", "", file, "A .snakereplay file to watch, or a level to play");
    game.require_subcommand(0, 1);

    CLI::App& scores =
        *game.add_subcommand("scores", "Print each finished round as a line of JSON");
    add_option(scores, "--data-dir", "DIR", data_dir, "The folder for the player's files");
    CLI::App& replay =
        *game.add_subcommand("replay", "Play a replay without a window, and print its last state");
    add_option(replay, "FILE", "", file, "A .snakereplay file")->required();
    add_option(replay, "--data-dir", "DIR", data_dir, "")->group("");

    CLI::App& simulate = *game.add_subcommand("simulate", "Play without a window, printing states");
    simulate.excludes(log_option);
    add_rule_flags(simulate, flags);
    add_option(simulate, "--data-dir", "DIR", data_dir, "")->group("");
    add_option(simulate, "--moves", "TEXT", moves,
               "U, D, L, R are presses and . is a step; - reads standard input");
    add_bot_flags(simulate, bots);

    try {
        std::ranges::reverse(arguments);
        game.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return PrintCommand{game.help()};
    } catch (const CLI::CallForVersion&) {
        return PrintCommand{game.version() + "\n"};
    } catch (const CLI::ExtrasError&) {
        refuse_word(game.remaining(true).front());
    } catch (const CLI::ParseError& error) {
        throw formats::InputError(error.what());
    }

    if (file && game.get_subcommands().empty() && !flags.level && formats::is_level_file(*file)) {
        flags.level = std::exchange(file, std::nullopt);
    }
    if (file && !replay.parsed() && (scores.parsed() || simulate.parsed())) {
        refuse_word(*file);
    }
    if (flags != RuleFlags{} && (file || scores.parsed())) {
        throw formats::InputError(file ? "a replay holds its own rules, so it takes no rule flags"
                                       : "scores prints every round, so it takes no rule flags");
    }
    if (scores.parsed()) {
        return ScoresCommand{to_path(data_dir)};
    }
    if (replay.parsed()) {
        return PrintCommand{formats::state_line(snake::replay(load_replay(*file).recording), true) +
                            '\n'};
    }
    if (simulate.parsed()) {
        return simulation(flags, moves, bots);
    }
    const screens::RoundChoice round = round_from(flags);
    initial_state(round.setup);  // Refuses impossible rules before a window opens.
    return PlayCommand{flags == RuleFlags{} ? std::nullopt : std::optional(round),
                       checked_language(language),
                       skin,
                       to_path(data_dir),
                       to_path(log),
                       replay_to_watch(file)};
}

}  // namespace snake::app
