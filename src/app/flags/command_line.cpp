#include "app/flags/command_line.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "app/flags/flag_groups.hpp"
#include "app/flags/flag_values.hpp"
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

/// Everything that was typed, whichever command it was for.
struct Typed {
    RuleFlags rules;
    BotFlags bots;
    ServeFlags serve;
    JoinFlags join;
    std::optional<std::string> data_dir;
    std::optional<std::string> log;
    std::optional<std::string> moves;
    std::optional<std::string> language;
    std::optional<std::string> skin;
    std::optional<std::string> file;
};

CLI::Option* add_log_flag(CLI::App& command, Typed& typed) {
    return add_option(command, "--log", "FILE", typed.log,
                      "Write each state to FILE as a line of JSON");
}

CLI::Option* add_data_dir_flag(CLI::App& command, Typed& typed) {
    return add_option(command, "--data-dir", "DIR", typed.data_dir,
                      "The folder for the player's files");
}

void add_window_flags(CLI::App& command, Typed& typed) {
    add_option(command, "--lang", "en|zh|ru", typed.language, "The language, for this run");
    add_option(command, "--skin", "NAME|DIR", typed.skin, "A skin's name or folder, for this run");
    add_data_dir_flag(command, typed);
    add_log_flag(command, typed);
}

void declare_commands(CLI::App& game, Typed& typed) {
    game.allow_windows_style_options(false);
    game.set_version_flag("--version", "snake " SNAKE_VERSION, "Print the version and exit");
    add_rule_flags(game, typed.rules);
    game.add_flag("--autopilot", typed.rules.autopilot, "Watch the computer play")
        ->disable_flag_override()
        ->group("Rules");
    add_window_flags(game, typed);
    add_option(game, "FILE", "", typed.file, "A .snakereplay file to watch, or a level to play");
    game.require_subcommand(0, 1);

    CLI::App& scores =
        *game.add_subcommand("scores", "Print each finished round as a line of JSON");
    add_data_dir_flag(scores, typed);

    CLI::App& replay =
        *game.add_subcommand("replay", "Play a replay without a window, and print its last state");
    add_option(replay, "FILE", "", typed.file, "A .snakereplay file")->required();

    CLI::App& simulate = *game.add_subcommand("simulate", "Play without a window, printing states");
    simulate.excludes(game.get_option("--log"));
    add_rule_flags(simulate, typed.rules);
    add_option(simulate, "--moves", "TEXT", typed.moves,
               "U, D, L, R are presses and . is a step; - reads standard input");
    add_bot_flags(simulate, typed.bots);

    CLI::App& serve = *game.add_subcommand("serve", "Host a network game without a window");
    add_rule_flags(serve, typed.rules);
    add_serve_flags(serve, typed.serve);
    add_log_flag(serve, typed);

    CLI::App& join = *game.add_subcommand("join", "Join a network game");
    add_join_flags(join, typed.join);
    add_window_flags(join, typed);

    // These store nothing, but a script may give the flag to every command.
    for (CLI::App* command : {&replay, &simulate, &serve}) {
        add_data_dir_flag(*command, typed)->group("");
    }
}

PlayCommand window_from(const Typed& typed) {
    const screens::RoundChoice round = round_from(typed.rules);
    initial_state(round.setup);  // Refuses impossible rules before a window opens.
    return {typed.rules == RuleFlags{} ? std::nullopt : std::optional(round),
            checked_language(typed.language),
            typed.skin,
            to_path(typed.data_dir),
            to_path(typed.log),
            replay_to_watch(typed.file)};
}

Command joining(const Typed& typed) {
    net::ClientOptions client = client_from(typed.join);
    if (const auto bot = bot_from(typed.join)) {
        client.name = typed.join.name.value_or(std::string(formats::bot_names[*bot]));
        return JoinAsBotCommand{client, *bot, to_path(typed.log)};
    }
    PlayCommand window = window_from(typed);
    window.join = client;
    return window;
}

void refuse_what_does_not_belong(const std::string& command, const Typed& typed) {
    if (typed.file && !command.empty() && command != "replay") {
        refuse_word(*typed.file);
    }
    if (typed.rules == RuleFlags{}) {
        return;
    }
    if (typed.file) {
        throw formats::InputError("a replay holds its own rules, so it takes no rule flags");
    }
    if (command == "scores") {
        throw formats::InputError("scores prints every round, so it takes no rule flags");
    }
    if (command == "join") {
        throw formats::InputError("the host chooses the rules, so join takes no rule flags");
    }
}

/// `name` is empty for the window.
Command command_from(const std::string& name, Typed typed) {
    if (name.empty() && typed.file && !typed.rules.level && formats::is_level_file(*typed.file)) {
        typed.rules.level = std::exchange(typed.file, std::nullopt);
    }
    refuse_what_does_not_belong(name, typed);
    if (name == "scores") {
        return ScoresCommand{to_path(typed.data_dir)};
    }
    if (name == "replay") {
        const State last = replay(load_replay(typed.file.value()).recording);
        return PrintCommand{formats::state_line(last, true) + '\n'};
    }
    if (name == "simulate") {
        return simulation(typed.rules, typed.moves, typed.bots);
    }
    if (name == "serve") {
        return ServeCommand{server_from(typed.serve, typed.rules), to_path(typed.log)};
    }
    return name == "join" ? joining(typed) : window_from(typed);
}

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
    Typed typed;
    CLI::App game("The classic snake game. Arrows steer, Space pauses, P restarts.", "snake");
    declare_commands(game, typed);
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
    const std::vector<CLI::App*> chosen = game.get_subcommands();
    return command_from(chosen.empty() ? "" : chosen.front()->get_name(), typed);
}

}  // namespace snake::app
