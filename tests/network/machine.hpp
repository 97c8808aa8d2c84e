#pragma once

#include <stdexcept>
#include <string>

#include "desktop/game_command.hpp"
#include "desktop/process.hpp"

namespace snake::network {

/// A network namespace, which lasts as long as the process that holds it.
class Machine {
public:
    using Arguments = desktop::Arguments;

    /// Throws if the system allows none.
    Machine() : holder_({holding({"unshare", "--user", "--map-root-user", "--net"})}) { boot(); }

    /// Another that `sibling` can be cabled to. It has no cable yet.
    struct Beside {
        const Machine& sibling;
    };

    explicit Machine(Beside place)
        : holder_(place.sibling.inside({holding({"unshare", "--net"})})) {
        boot();
    }

    /// A second one, with a cable to the first: they are 10.77.0.1 and 10.77.0.2.
    explicit Machine(Machine* first) : Machine(Beside{*first}) {
        first->cable_to(*this, "lan", "10.77.0.1/24", "10.77.0.2/24");
    }

    /// The cable has that name at both ends.
    void cable_to(const Machine& other, const std::string& name, const std::string& own_address,
                  const std::string& its_address) const {
        ip({"link", "add", "name", name, "type", "veth", "peer", "name", name, "netns",
            std::to_string(other.holder_.id())});
        plug_in(name, own_address);
        other.plug_in(name, its_address);
    }

    desktop::Command inside(desktop::Command command) const {
        command.arguments.insert(command.arguments.begin(),
                                 {"nsenter", "--target", std::to_string(holder_.id()), "--user",
                                  "--net", "--preserve-credentials"});
        return command;
    }

    desktop::Command snake(const Arguments& arguments) const {
        return inside(desktop::game_command(arguments));
    }

    /// Returns the program's output. Throws if it fails.
    std::string run(const Arguments& arguments) const {
        const desktop::Outcome outcome = desktop::run(inside({arguments}));
        if (outcome.exit_code != 0) {
            throw std::runtime_error(outcome.errors);
        }
        return outcome.output;
    }

private:
    static Arguments holding(Arguments launcher) {
        launcher.insert(launcher.end(), {"sh", "-c", "echo inside && exec cat"});
        return launcher;
    }

    void boot() {
        holder_.first_line();
        ip({"link", "set", "lo", "up"});
    }

    void plug_in(const std::string& cable, const std::string& address) const {
        ip({"address", "add", address, "dev", cable});
        ip({"link", "set", cable, "up"});
    }

    void ip(Arguments arguments) const {
        arguments.insert(arguments.begin(), "ip");
        run(arguments);
    }

    desktop::Process holder_;
};

}  // namespace snake::network
