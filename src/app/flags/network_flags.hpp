#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/flags/match_flags.hpp"
#include "app/flags/rule_flags.hpp"
#include "net/client/client.hpp"
#include "net/server/hosting.hpp"

namespace snake::app {

/// The flags of `serve`, as they were typed.
struct ServeFlags {
    std::optional<std::string> bind;
    std::optional<std::string> port;
    std::optional<std::string> players;
    std::optional<std::string> password;
    std::optional<std::string> name;
    std::optional<std::string> bots;
    MatchFlags match;
};

/// The flags of `join`, as they were typed.
struct JoinFlags {
    std::optional<std::string> address;
    std::optional<std::string> password;
    std::optional<std::string> name;
    std::optional<std::string> bot;
    bool headless = false;
};

struct ServeCommand {
    net::ServerOptions server;
    std::optional<std::filesystem::path> log;
};

struct JoinAsBotCommand {
    net::ClientOptions client;
    formats::BotKind bot{};
    std::optional<std::filesystem::path> log;
};

// Each throws `formats::InputError` or `SetupError`.
net::ServerOptions server_from(const ServeFlags& flags, const RuleFlags& rules);
net::ClientOptions client_from(const JoinFlags& flags);

/// Nothing if a person is to play.
std::optional<formats::BotKind> bot_from(const JoinFlags& flags);

}  // namespace snake::app
