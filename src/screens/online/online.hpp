#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "net/client/client.hpp"
#include "net/server/hosting.hpp"
#include "screens/screen.hpp"

// The screens of a network game. No other screen includes the network's headers.

namespace snake::screens {

/// How far a network game reaches. Tests keep to loopback.
struct NetworkScope {
    net::Address hosts_at;
    bool lan = false;  ///< Whether games are announced and searched for.
};

/// From connecting to leaving.
std::unique_ptr<Screen> online_game(Context& context, net::ClientOptions options);

/// The same, but a refusal leads back to Join.
std::unique_ptr<Screen> joined_game(Context& context, net::ClientOptions options);

/// The same on the player's own server, which ends with it.
std::unique_ptr<Screen> hosted_game(Context& context, net::ClientOptions options,
                                    std::unique_ptr<net::Hosting> hosting);

/// Join, with the password filled in. It first asks for the password of a `locked` server.
std::unique_ptr<Screen> join_again_menu(Context& context, const std::string& password,
                                        std::optional<net::Address> locked);

/// `hosting` is null for a guest.
std::unique_ptr<Screen> lobby_menu(Context& context, net::Client& client, net::Hosting* hosting);

/// The board of the client's match, which updates the client. `leave` answers Esc.
std::unique_ptr<Screen> network_board(Context& context, net::Client& client,
                                      std::function<Next()> leave);

bool is_ready(const net::Client& client);
bool has_running_match(const net::Client& client);
std::string explain(const net::Error& error, const net::Address& address,
                    const ui::Catalogue& text);

}  // namespace snake::screens
