#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/client/client.hpp"
#include "net/server/hosting.hpp"
#include "screens/lobby/seat_plan.hpp"
#include "screens/screen.hpp"

// The screens of a network game.

namespace snake::screens {

/// How far a network game reaches. Tests keep to loopback.
struct NetworkScope {
    net::Address hosts_at;
    bool lan = false;  ///< Whether games are announced and searched for, and a router is asked.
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
std::unique_ptr<Screen> network_lobby(Context& context, net::Client& client, net::Hosting* hosting);

/// Asks the router, and shows the invitation or what to do without one.
std::unique_ptr<Screen> invite_menu(Context& context, net::Hosting& hosting);

/// The board of the client's match, which updates the client. `leave` answers Esc.
std::unique_ptr<Screen> network_board(Context& context, net::Client& client, net::Hosting* hosting,
                                      std::function<Next()> leave);

/// This machine's, for friends on the same network.
std::string address_in_the_house(Context& context);

/// For the people at this machine, without the seats that still wait for a pad.
std::vector<net::SeatRequest> seat_requests(const SeatPlan& plan, bool with_teams);

bool is_ready(const net::Client& client);
bool has_running_match(const net::Client& client);

/// Who keeps a ready host waiting, as the label of the button that starts without them.
std::optional<std::string> start_anyway_label(const net::Client& client, const ui::Catalogue& text);

/// While the client is reconnecting, the words for that, with the seconds left.
std::optional<std::string> reconnecting_words(const net::Client& client, const ui::Catalogue& text);

// What guests agree to: the board and the kind of match; then teams, modes and computer snakes.
std::string match_heading(const Setup& setup, const ui::Catalogue& text);
std::string match_details(const net::MatchSettings& settings, const ui::Catalogue& text);

std::string explain(const net::Error& error, const net::Address& address,
                    const ui::Catalogue& text);

}  // namespace snake::screens
