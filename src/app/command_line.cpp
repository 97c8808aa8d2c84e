#include "app/command_line.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/names.hpp"
#include "formats/state_line.hpp"
#include "formats/text.hpp"
#include "snake/state.hpp"
#include "storage/files.hpp"
#include "ui/catalogue.hpp"

namespace snake::app {
namespace {

/// Values stay text here: CLI11 would read "010" as eight, and its messages name no limits.
CLI::Option* add_option(CLI::App& command, const std::string& flag, const std::string& value_name,
                        std::optional<std::string>& value, const std::string& help) {
    const auto store = [&value](const std::string& text) { value = text; };
    return command.add_option_function<std::string>(flag, store, help)->type_name(value_name);
}

void add_rule_flags(CLI::App& command, RuleFlags& flags) {
    const auto add = [&command](const std::string& flag, const std::string& value_name,
                                std::optional<std::string>& value, const std::string& help) {
        add_option(command, flag, value_name, value, help)->group("Rules");
    };
    add("--preset", "NAME", flags.preset, "classic, walled, orchard, pocket, endless or garden");
    add("--board", "WxH", flags.board, "From 2x2 to 256x256");
    add("--edges", "wrap|walls", flags.edges, "What happens at the board's edge");
    add("--length", "N", flags.length, "The snake's length at the start");
    add("--food", "N", flags.food, "How many foods lie on the board");
    add("--speed", "1-5|rising", flags.speed, "A speed level, or rising speed");
    add("--step-ms", "N", flags.step_ms, "An exact step, from 20 to 1000 ms");
    add("--level", "FILE", flags.level, "A .snakelevel, .gnl or .nsnake file");
    add("--mode", "A,B", flags.modes,
        fmt::format("Any of {}", fmt::join(formats::mode_names.words, ", ")));
    add("--seed", "N", flags.seed, "The same seed gives the same food");
}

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
        throw formats::InputError(
            fmt::format("--lang: \"{}\" is not one of {}", *text, fmt::join(known, ", ")));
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

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
    RuleFlags flags;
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
               "U, D, L, R are presses and . is a step; - reads standard input")
        ->required();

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
    const screens::RoundChoice round = round_from(flags);
    initial_state(round.setup);  // Refuses impossible rules before a window opens.
    if (moves) {
        return SimulateCommand{round.setup, *moves};
    }
    return PlayCommand{flags == RuleFlags{} ? std::nullopt : std::optional(round),
                       checked_language(language),
                       skin,
                       to_path(data_dir),
                       to_path(log),
                       replay_to_watch(file)};
}

}  // namespace snake::app
