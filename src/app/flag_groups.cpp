#include "app/flag_groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/bot.hpp"
#include "formats/names.hpp"

namespace snake::app {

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

void add_bot_flags(CLI::App& command, BotFlags& flags) {
    add_option(command, "--bot", "A,B", flags.names,
               fmt::format("A bot for each seat: {}", fmt::join(bots::kind_names.words, ", ")));
    add_option(command, "--games", "N", flags.games, "Play N seeds, and print a line for each");
    add_option(command, "--max-steps", "N", flags.max_steps, "Stop a game after N steps");
    add_match_flags(command, flags.match);
}

}  // namespace snake::app
