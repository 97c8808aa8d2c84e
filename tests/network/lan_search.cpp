// Prints the games on the LAN as a line, whenever they change. It broadcasts, so tests run it only
// inside a network namespace.

#include <iostream>
#include <set>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "net/discovery/discovery.hpp"
#include "net/interfaces.hpp"
#include "platform/system.hpp"

int main() {
    using namespace snake;
    std::cout << fmt::format("own: {}",
                             net::dotted(net::own_address().value_or(net::PeerAddress{})))
              << '\n'
              << std::flush;
    net::LanSearch search;
    std::multiset<std::string> printed;
    while (std::cout) {
        search.update(read_clock());
        std::multiset<std::string> games;
        for (const auto& [address, listing] : search.games()) {
            games.insert(fmt::format("{} {} {}/{}{}", listing.name, net::to_string(address),
                                     listing.players, listing.most_players,
                                     listing.has_password ? " locked" : ""));
        }
        if (games != printed) {
            std::cout << fmt::format("games: {}", fmt::join(games, ", ")) << '\n' << std::flush;
            printed = games;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}
