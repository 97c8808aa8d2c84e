#pragma once

#include <functional>
#include <memory>

#include "net/address.hpp"
#include "net/failure.hpp"
#include "net/protocol/lobby.hpp"

namespace snake::net {

struct ServerOptions {
    Address bind;  ///< With port 0, the system picks one.
    Plan plan;
    /// A match starts when at least this many people are in, all of them are ready, and there are
    /// two snakes or more. If it is over 1, those who keep that many waiting are left to watch.
    int players_needed = 1;
    int most_players = max_seats;
    std::string password;
    std::string name;           ///< For the list of games on the LAN.
    bool discoverable = false;  ///< Whether it answers searches.
    /// Called on the server's thread with a match's first state, and after each step.
    std::function<void(const State&, bool opens_round)> on_step;
};

/// A server on a thread of its own. Its end tells the clients at once.
class Hosting {
public:
    /// Throws `Error`.
    explicit Hosting(ServerOptions options);
    ~Hosting();

    std::uint16_t port() const;

    /// Counts from the next match, and makes everyone unready. Throws `SetupError`.
    void set_plan(Plan plan);

    void remove(MemberId member);

    /// Whether a match has been played to its end, and everyone has left since.
    bool is_deserted() const;

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace snake::net
