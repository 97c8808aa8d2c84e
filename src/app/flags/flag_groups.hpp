#pragma once

#include <CLI/App.hpp>

#include "app/flags/bot_flags.hpp"
#include "app/flags/network_flags.hpp"
#include "app/flags/rule_flags.hpp"

// Declaring flags to the parser. Each stores what is typed in the value or flags that it is given.

namespace snake::app {

/// Values stay text here: CLI11 would read "010" as eight, and its messages name no limits.
CLI::Option* add_option(CLI::App& command, const std::string& flag, const std::string& value_name,
                        std::optional<std::string>& value, const std::string& help);

void add_rule_flags(CLI::App& command, RuleFlags& flags);
void add_bot_flags(CLI::App& command, BotFlags& flags);
void add_serve_flags(CLI::App& command, ServeFlags& flags);
void add_join_flags(CLI::App& command, JoinFlags& flags);

}  // namespace snake::app
