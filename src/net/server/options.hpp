#pragma once

#include <functional>
#include <string>

#include "net/address.hpp"
#include "net/protocol/lobby.hpp"

namespace snake::net {

using StepObserver = std::function<void(const State&, bool opens_round)>;

struct ServerOptions {
    Address bind;  ///< With port 0, the system picks one.
    Plan plan;
    bool fixed_food = false;  ///< The plan's food holds, however many snakes there are.
    /// A match starts when at least this many people are in, all of them are ready, and there are
    /// two snakes or more. If it is over 1, those who keep that many waiting are left to watch.
    int players_needed = 1;
    std::string password;
    std::string name;           ///< For the list of games on the LAN.
    bool discoverable = false;  ///< Whether it answers searches.
    /// Called on the server's thread with a match's first state, and after each step.
    StepObserver on_step;
};

}  // namespace snake::net
