#include "app/flags/command_line.hpp"

#include <algorithm>
#include <utility>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/flags/flags.hpp"
#include "app/log.hpp"
#include "snake/state.hpp"
#include "storage/replay_file.hpp"
#include "ui/catalogue.hpp"

namespace snake::app {
namespace {

using formats::InputError;

/// The parser indents a help text's further lines, but breaks none.
std::string wrapped(std::string help) {
    constexpr std::size_t width = 64;
    for (std::size_t start = 0; help.size() - start > width; ++start) {
        start = help.rfind(' ', start + width);
        help.at(start) = '\n';
    }
    return help;
}

/// Declares one command's flags to the parser, which stores what is typed in `flags`.
struct FlagList {
    CLI::App& command;
    TypedFlags& flags;

    FlagList subcommand(const std::string& name, const std::string& help) const {
        return {*command.add_subcommand(name, help), flags};
    }

    CLI::Option* add(std::string_view name, std::string_view value_name,
                     const std::string& help) const {
        std::optional<std::string>& value = flags.values[std::string(name)];
        const auto store = [&value](const std::string& text) { value = text; };
        return command.add_option_function<std::string>(std::string(name), store, help)
            ->type_name(std::string(value_name));
    }

    CLI::Option* add_switch(const std::string& name, bool& value, const std::string& help) const {
        return command.add_flag(name, value, help)->disable_flag_override();
    }

    void add_group(const std::string& heading, const std::vector<RuleFlag>& group) const {
        for (const auto& [flag, rule] : group) {
            const std::string words = rule != nullptr ? rule->choices(", ") : "";
            add(flag.name, flag.value_name, wrapped(fmt::format(fmt::runtime(flag.help), words)))
                ->group(heading);
        }
    }

    CLI::Option* add_data_dir() const {
        return add("--data-dir", "DIR", "The folder for the player's files");
    }

    void add_log() const { add("--log", "FILE", "Write each state to FILE as a line of JSON"); }

    void add_window_flags() const {
        add("--lang", "en|zh|ru", "The language, for this run");
        add("--skin", "NAME|DIR", "A skin's name or folder, for this run");
        add_data_dir();
        add_log();
    }
};

void declare_solve(const FlagList& game) {
    const bots::SolverLimits limits;
    const FlagList solve =
        game.subcommand("solve", "Print a shortest win of a level as JSON, for simulate --moves");
    solve.command.excludes(game.command.get_option("--log"));
    solve.add("FILE", "", "A .snakelevel, .gnl or .nsnake file with one snake")->required();
    solve.add("--max-seconds", "N",
              fmt::format("The time limit, {} by default", limits.time / std::chrono::seconds(1)));
    solve.add("--max-memory", "MIB",
              fmt::format("The memory limit, {} MiB by default", limits.bytes / mebibyte));
    solve.add("--seed", "N", "In place of the level's seed, or of 1 if it has none");
    solve.add_data_dir()->group("");
}

void declare_commands(const FlagList& game) {
    const std::string bots = fmt::to_string(fmt::join(formats::bot_names.words, ", "));

    game.command.allow_windows_style_options(false);
    game.command.set_version_flag("--version", "snake " SNAKE_VERSION,
                                  "Print the version and exit");
    game.add_group("Rules", round_flags());
    game.add_switch("--autopilot", game.flags.autopilot, "Watch the computer play")->group("Rules");
    game.add_window_flags();
    game.add("FILE", "", "A .snakereplay file to watch, or a level to play");
    game.command.require_subcommand(0, 1);

    game.subcommand("scores", "Print each finished round as a line of JSON").add_data_dir();
    game.subcommand("progress", "Print your stars, medals and achievements as JSON").add_data_dir();

    const FlagList replay =
        game.subcommand("replay", "Play a replay without a window, and print its last state");
    replay.add("FILE", "", "A .snakereplay file")->required();

    const FlagList simulate = game.subcommand("simulate", "Play without a window, printing states");
    simulate.command.excludes(game.command.get_option("--log"));
    simulate.add_group("Rules", round_flags());
    simulate.add("--moves", "TEXT",
                 "U, D, L, R are presses, . is a step, F finishes zen; - reads standard input");
    simulate.add("--bot", "A,B", "A bot for each seat: " + bots);
    simulate.add("--games", "N", "Play N seeds, and print a line for each");
    simulate.add("--max-steps", "N", "Stop a game after N steps");
    simulate.add_group("Match", match_flags());

    declare_solve(game);

    const FlagList serve = game.subcommand("serve", "Host a network game without a window");
    serve.add_group("Rules", round_flags());
    serve.command.get_option("--target")->group("");  // Only so that it is refused by name.
    serve.add("--bind", "ADDRESS", "The IPv4 address to listen on; all of them by default");
    serve.add("--port", "N",
              fmt::format("The UDP port, {} by default; 0 takes a free one", net::default_port));
    serve.add("--players", "N", "Start when this many are in and ready; 2 by default");
    serve.add("--password", "TEXT", "What players must know to join");
    serve.add("--name", "TEXT", "The game's name on the LAN");
    serve.add("--bot", "A,B", "Computer snakes for the seats left free");
    serve.add_switch("--forward", game.flags.forward,
                     "Ask the router to forward the port, and print an invitation code");
    serve.add_switch("--stay", game.flags.stay, "Go on after everyone has left");
    serve.add_group("Match", match_flags());
    serve.add_log();

    const FlagList join = game.subcommand("join", "Join a network game");
    join.add("ADDRESS", "", "An invitation code, or the server as HOST or HOST:PORT")->required();
    join.add("--password", "TEXT", "The game's password");
    join.add("--name", "TEXT", "The name that the others see");
    join.add("--bot", "NAME", "Let a bot play: " + bots);
    join.add_switch("--headless", game.flags.headless,
                    "With --bot: no window, and end with the match");
    join.add_window_flags();

    // These store nothing, but a script may give the flag to every command.
    for (const FlagList& each : {replay, simulate, serve}) {
        each.add_data_dir()->group("");
    }
}

void list_words(const CLI::App& command, std::vector<std::string>& words) {
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            words.push_back("--" + name);
        }
    }
    for (const CLI::App* subcommand : command.get_subcommands({})) {
        words.push_back(subcommand->get_name());
        list_words(*subcommand, words);
    }
}

std::optional<std::filesystem::path> optional_path(const std::optional<std::string>& text) {
    return text ? std::optional(formats::to_path(*text)) : std::nullopt;
}

std::optional<std::string> checked_language(const std::optional<std::string>& text) {
    if (!text) {
        return std::nullopt;
    }
    std::string code = formats::lower_case(*text);
    const std::vector<std::string> known = ui::languages();
    if (std::ranges::count(known, code) == 0) {
        refuse_name("--lang", *text, known);
    }
    return code;
}

[[noreturn]] void refuse_word(const std::string& word, const TypedFlags& flags) {
    const std::string name = word.substr(0, word.find('='));
    // One that is spelt well belongs to another command.
    const bool misspelt = std::ranges::count(flags.known_words, name) == 0;
    const std::string hint = misspelt ? formats::hint_for(name, flags.known_words) : "";
    throw InputError("\"{}\" is not a flag or command here{}", word,
                     hint.empty() ? "; see --help" : hint);
}

ReplayFile replay_file(const std::string& name) {
    return {name, storage::load_replay(formats::to_path(name))};
}

/// A bare word that names no file is more likely a misspelt command.
std::optional<ReplayFile> replay_to_watch(const TypedFlags& flags) {
    const std::optional<std::string>& file = flags["FILE"];
    if (!file) {
        return std::nullopt;
    }
    std::error_code unknown;
    if (file->find_first_of("./\\") == std::string::npos &&
        !exists(formats::to_path(*file), unknown)) {
        refuse_word(*file, flags);
    }
    return replay_file(*file);
}

bool has_rule_flags(const TypedFlags& flags) {
    return flags.autopilot || any_given(flags, round_flags());
}

PlayCommand play_command(const TypedFlags& flags) {
    const screens::RoundChoice round = round_from(flags);
    if (flags.autopilot && round.setup.rules.puzzle) {
        throw InputError("--autopilot does not play puzzles; snake solve prints a solution");
    }
    initial_state(round.setup);  // Refuses impossible rules before a window opens.
    return {has_rule_flags(flags) ? std::optional(round) : std::nullopt,
            checked_language(flags["--lang"]),
            flags["--skin"],
            optional_path(flags["--data-dir"]),
            optional_path(flags["--log"]),
            replay_to_watch(flags)};
}

Command join_command(const TypedFlags& flags) {
    net::ClientOptions client = client_from(flags);
    const auto& bot_name = flags["--bot"];
    if (bot_name.has_value() != flags.headless) {
        throw InputError(flags.headless ? "--headless needs --bot" : "--bot needs --headless");
    }
    if (bot_name) {
        const formats::BotKind bot = parse_bot(*bot_name);
        client.name = flags["--name"].value_or(std::string(formats::bot_names[bot]));
        return JoinAsBotCommand{client, bot, optional_path(flags["--log"]),
                                optional_path(flags["--data-dir"])};
    }
    PlayCommand window = play_command(flags);
    window.join = client;
    return window;
}

void refuse_what_does_not_belong(const std::string& command, const TypedFlags& flags) {
    const auto& file = flags["FILE"];
    if (file && !command.empty() && command != "replay") {
        refuse_word(*file, flags);
    }
    if (!has_rule_flags(flags)) {
        return;
    }
    if (file) {
        throw InputError("a replay holds its own rules, so it takes no rule flags");
    }
    if (command == "scores") {
        throw InputError("scores prints every round, so it takes no rule flags");
    }
    if (command == "progress") {
        throw InputError("progress counts every round, so it takes no rule flags");
    }
    if (command == "join") {
        throw InputError("the host chooses the rules, so join takes no rule flags");
    }
}

/// `name` is empty for the window.
Command named_command(const std::string& name, const TypedFlags& flags) {
    if (name == "scores") {
        return ScoresCommand{optional_path(flags["--data-dir"])};
    }
    if (name == "progress") {
        return ProgressCommand{optional_path(flags["--data-dir"])};
    }
    if (name == "replay") {
        return ReplayCommand{replay_file(flags["FILE"].value())};
    }
    if (name == "simulate") {
        return simulate_command(flags);
    }
    if (name == "solve") {
        return solve_command(flags);
    }
    if (name == "serve") {
        return ServeCommand{server_from(flags), optional_path(flags["--log"]), flags.forward,
                            flags.stay};
    }
    return name == "join" ? join_command(flags) : play_command(flags);
}

Command command_from(const std::string& name, TypedFlags flags) {
    std::optional<std::string>& file = flags.values["FILE"];
    if (name == "solve" && flags["--level"]) {
        throw InputError("solve takes its level as FILE, so it takes no --level");
    }
    if (name == "solve" ||
        (name.empty() && file && !flags["--level"] && formats::is_level_file(*file))) {
        flags.values["--level"] = std::exchange(file, std::nullopt);
    }
    refuse_what_does_not_belong(name, flags);
    flags.level = level_from(flags);
    Command command = named_command(name, flags);
    if (flags.level) {
        if (auto* window = std::get_if<PlayCommand>(&command)) {
            window->warnings = flags.level->warnings;
        } else {
            std::ranges::for_each(flags.level->warnings, report);
        }
    }
    return command;
}

}  // namespace

Command parse_command_line(std::vector<std::string> arguments) {
    TypedFlags flags;
    CLI::App game("The classic snake game. Arrows steer, Space pauses, P restarts.", "snake");
    declare_commands({game, flags});
    list_words(game, flags.known_words);
    try {
        std::ranges::reverse(arguments);
        game.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return PrintCommand{game.help()};
    } catch (const CLI::CallForVersion&) {
        return PrintCommand{game.version() + "\n"};
    } catch (const CLI::ExtrasError&) {
        refuse_word(game.remaining(true).front(), flags);
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what());
    }
    const std::vector<CLI::App*> chosen = game.get_subcommands();
    return command_from(chosen.empty() ? "" : chosen.front()->get_name(), flags);
}

}  // namespace snake::app
