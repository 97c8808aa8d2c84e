#include "app/flags/command_line.hpp"

#include <algorithm>
#include <utility>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/flags/flags.hpp"
#include "app/log.hpp"
#include "formats/level/pack.hpp"
#include "formats/replay/challenge_code.hpp"
#include "programs/program.hpp"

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

    CLI::Option* add_bots(std::string_view value_name, const std::string& help) const {
        const auto store = [&bots = flags.bots](const std::string& text) { bots.push_back(text); };
        return command.add_option_function<std::string>("--bot", store, wrapped(help))
            ->type_name(std::string(value_name))
            ->trigger_on_parse();
    }

    CLI::Option* add_data_dir() const {
        return add("--data-dir", "DIR", "The folder for the player's files");
    }

    void add_log() const { add("--log", "FILE", "Write each state to FILE as a line of JSON"); }

    void add_look_flags() const {
        add("--lang", "CODE", "The language, for this run: en, zh, ru or one of your own");
        add("--skin", "NAME|DIR", "A skin's name or folder, for this run");
        add_data_dir();
    }

    void add_window_flags() const {
        add_look_flags();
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

void declare_replay_commands(const FlagList& game) {
    const auto declare = [&game](const std::string& name, const std::string& help) {
        const FlagList command = game.subcommand(name, help);
        command.add("FILE", "", "A .snakereplay file, or a challenge code")->required();
        return command;
    };
    // These store nothing, but a script may give the flag to every command.
    declare("replay", "Play a replay without a window, and print its last state")
        .add_data_dir()
        ->group("");
    declare("challenge", "Print a replay as a code for a friend to race").add_data_dir()->group("");

    const FlagList film =
        declare("film", "Make a GIF of a replay's last ten seconds, without a window");
    film.add("--output", "FILE", "A .gif file, or a .png for a card of the result")->required();
    film.add_switch("--whole", game.flags.whole, "The whole round, sped up");
    film.add_look_flags();
}

void declare_commands(const FlagList& game) {
    const std::string bots = built_in_bot_names() + " or exec:COMMAND";

    game.command.allow_windows_style_options(false);
    game.command.set_version_flag("--version", "snake " SNAKE_VERSION,
                                  "Print the version and exit");
    game.add_group("Rules", round_flags());
    game.add_switch("--autopilot", game.flags.autopilot, "Watch the computer play")->group("Rules");
    game.add_bots("A,B", "Who has each seat: you, " + bots + ". It may be repeated")
        ->group("Rules");
    game.add_group("Match", match_flags());
    game.add_window_flags();
    game.add("FILE", "", "A replay to watch, a level or pack to play, or a challenge code");
    game.command.require_subcommand(0, 1);

    game.subcommand("scores", "Print each finished round as a line of JSON").add_data_dir();
    game.subcommand("progress", "Print your stars, medals and achievements as JSON").add_data_dir();

    declare_replay_commands(game);

    const FlagList simulate = game.subcommand("simulate", "Play without a window, printing states");
    simulate.command.excludes(game.command.get_option("--log"));
    simulate.add_group("Rules", round_flags());
    simulate.add("--moves", "TEXT",
                 "U, D, L, R are presses, . is a step, F finishes zen; - reads standard input");
    simulate.add_bots("A,B", "A bot for each seat: " + bots + ". It may be repeated");
    simulate.add("--games", "N", "Play N seeds, and print a line for each");
    simulate.add("--max-steps", "N", "Stop a game after N steps");
    simulate.add("--save-replays", "DIR", "Keep each game as a replay in DIR");
    simulate.add("--answer-ms", "N",
                 fmt::format("How long a program may think, {} ms by default",
                             programs::default_answer_limit.count()));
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
    serve.add_bots("A,B", "Computer snakes for the seats left free");
    serve.add_switch("--forward", game.flags.forward,
                     "Ask the router to forward the port, and print an invitation code");
    serve.add_switch("--stay", game.flags.stay, "Go on after everyone has left");
    serve.add_group("Match", match_flags());
    serve.add_log();

    const FlagList join = game.subcommand("join", "Join a network game");
    join.add("ADDRESS", "", "An invitation code, or the server as HOST or HOST:PORT")->required();
    join.add("--password", "TEXT", "The game's password");
    join.add("--name", "TEXT", "The name that the others see");
    join.add_bots("NAME", "Let a bot play: " + bots);
    join.add_switch("--headless", game.flags.headless,
                    "With --bot: no window, and end with the match");
    join.add_window_flags();

    for (const FlagList& each : {simulate, serve}) {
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

Command join_command(const TypedFlags& flags) {
    net::ClientOptions client = client_from(flags);
    if (flags.bots.empty() == flags.headless) {
        throw InputError(flags.headless ? "--headless needs --bot" : "--bot needs --headless");
    }
    if (flags.headless) {
        const SeatList seats = seats_from(flags);
        if (seats.players.size() > 1) {
            throw InputError("--bot: join seats one bot; run another join for each of the others");
        }
        const auto bot = std::get<formats::BotKind>(seats.players.front());
        client.name = flags["--name"].value_or(std::string(formats::bot_names[bot]));
        return JoinAsBotCommand{client, bot, seats.programs, flags.path("--log"),
                                flags.path("--data-dir")};
    }
    PlayCommand window = play_command(flags);
    window.join = client;
    return window;
}

void refuse_what_does_not_belong(const std::string& command, const TypedFlags& flags) {
    const auto& file = flags["FILE"];
    if (file && !command.empty() && command != "replay" && command != "challenge" &&
        command != "film") {
        refuse_word(*file, flags);
    }
    const bool seats_anyone = !flags.bots.empty() && command != "join";
    if (!has_rule_flags(flags) && !any_given(flags, match_flags()) && !seats_anyone) {
        return;
    }
    if (file) {
        throw InputError("{} holds its own rules, so it takes no rule flags",
                         formats::is_pack_file(*file) ? "a pack" : "a replay");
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
        return ScoresCommand{flags.path("--data-dir")};
    }
    if (name == "progress") {
        return ProgressCommand{flags.path("--data-dir")};
    }
    if (name == "replay") {
        return ReplayCommand{replay_from(flags["FILE"].value())};
    }
    if (name == "challenge") {
        return ChallengeCommand{replay_from(flags["FILE"].value())};
    }
    if (name == "film") {
        return film_command(flags);
    }
    if (name == "simulate") {
        return simulate_command(flags);
    }
    if (name == "solve") {
        return solve_command(flags);
    }
    if (name == "serve") {
        return ServeCommand{server_from(flags), flags.path("--log"), flags.forward, flags.stay};
    }
    return name == "join" ? join_command(flags) : play_command(flags);
}

/// A message with a challenge code that was pasted with no quotes comes as many words.
void join_pasted_code(std::vector<std::string>& words, const std::vector<std::string>& commands) {
    const auto is_flag = [](const std::string& word) { return word.starts_with("--"); };
    auto first = words.begin();
    while (words.end() - first > 2 && is_flag(*first)) {
        first += first->find('=') == std::string::npos ? 2 : 1;
    }
    const auto last = std::find_if(first, words.end(), is_flag);
    std::string text = fmt::to_string(fmt::join(first, last, " "));
    if (formats::holds_challenge_code(text) && std::ranges::count(commands, *first) == 0) {
        *first = std::move(text);
        words.erase(first + 1, last);
    }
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

void refuse_word(const std::string& word, const TypedFlags& flags) {
    const std::string name = word.substr(0, word.find('='));
    // One that is spelt well belongs to another command.
    const bool misspelt = std::ranges::count(flags.known_words, name) == 0;
    const std::string hint = misspelt ? formats::hint_for(name, flags.known_words) : "";
    throw InputError("\"{}\" is not a flag or command here{}", word,
                     hint.empty() ? "; see --help" : hint);
}

Command parse_command_line(std::vector<std::string> arguments) {
    TypedFlags flags;
    CLI::App game("The classic snake game. Arrows steer, Space pauses, P restarts.", "snake");
    declare_commands({game, flags});
    list_words(game, flags.known_words);
    join_pasted_code(arguments, flags.known_words);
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
