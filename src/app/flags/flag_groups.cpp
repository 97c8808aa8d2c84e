#include "app/flags/flag_groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/bot.hpp"
#include "formats/names.hpp"

namespace snake::app {
namespace {

void add_match_flags(CLI::App& command, MatchFlags& flags) {
    for (CLI::Option* option : {
             add_option(command, "--match", "last|race", flags.match,
                        "Last snake alive, or a race for points"),
             add_option(command, "--rounds", "N", flags.rounds, "The rounds that win, with last"),
             add_option(command, "--seconds", "N", flags.seconds, "How long a race lasts"),
         }) {
        option->group("Match");
    }
}

}  // namespace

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

void add_bot_flags(CLI::App& command, BotFlags& flags) {
    add_option(command, "--bot", "A,B", flags.names,
               fmt::format("A bot for each seat: {}", fmt::join(formats::bot_names.words, ", ")));
    add_option(command, "--games", "N", flags.games, "Play N seeds, and print a line for each");
    add_option(command, "--max-steps", "N", flags.max_steps, "Stop a game after N steps");
    add_match_flags(command, flags.match);
}

void add_serve_flags(CLI::App& command, ServeFlags& flags) {
    add_option(command, "--bind", "ADDRESS", flags.bind,
               "The IPv4 address to listen on; all of them by default");
    add_option(command, "--port", "N", flags.port,
               fmt::format("The UDP port, {} by default; 0 takes a free one", net::default_port));
    add_option(command, "--players", "N", flags.players,
               "Start when this many are in and ready; 2 by default");
    add_option(command, "--password", "TEXT", flags.password, "What players must know to join");
    add_option(command, "--name", "TEXT", flags.name, "The game's name on the LAN");
    add_option(command, "--bot", "A,B", flags.bots, "Computer snakes for the seats left free");
    add_match_flags(command, flags.match);
}

void add_join_flags(CLI::App& command, JoinFlags& flags) {
    add_option(command, "ADDRESS", "", flags.address, "The server, as HOST or HOST:PORT")
        ->required();
    add_option(command, "--password", "TEXT", flags.password, "The game's password");
    add_option(command, "--name", "TEXT", flags.name, "The name that the others see");
    add_option(command, "--bot", "NAME", flags.bot,
               fmt::format("Let a bot play: {}", fmt::join(formats::bot_names.words, ", ")));
    command.add_flag("--headless", flags.headless, "With --bot: no window, and end with the match")
        ->disable_flag_override();
}

}  // namespace snake::app
