#include <csignal>

#include <gmock/gmock.h>

#include "desktop/game_command.hpp"
#include "desktop/wait.hpp"
#include "network/session.hpp"

namespace snake::network {
namespace {

/// A network namespace, which lasts as long as the process that holds it.
class Machine {
public:
    /// Throws if the system allows none.
    Machine() : holder_({holding({"unshare", "--user", "--map-root-user", "--net"})}) { boot(); }

    /// A second one, with a cable to the first: they are 10.77.0.1 and 10.77.0.2.
    explicit Machine(Machine* first) : holder_(first->inside({holding({"unshare", "--net"})})) {
        boot();
        first->ip({"link", "add", "name", "lan", "type", "veth", "peer", "name", "lan", "netns",
                   std::to_string(holder_.id())});
        first->plug_in("10.77.0.1/24");
        plug_in("10.77.0.2/24");
    }

    desktop::Command inside(desktop::Command command) const {
        command.arguments = joined({"nsenter", "--target", std::to_string(holder_.id()), "--user",
                                    "--net", "--preserve-credentials"},
                                   command.arguments);
        return command;
    }

    desktop::Command snake(const Arguments& arguments) const {
        return inside(desktop::game_command(arguments));
    }

private:
    static Arguments holding(const Arguments& launcher) {
        return joined(launcher, {"sh", "-c", "echo inside && exec cat"});
    }

    void boot() {
        holder_.first_line();
        ip({"link", "set", "lo", "up"});
    }

    void plug_in(const std::string& address) const {
        ip({"address", "add", address, "dev", "lan"});
        ip({"link", "set", "lan", "up"});
    }

    void ip(const Arguments& arguments) const {
        const desktop::Outcome outcome = desktop::run(inside({joined({"ip"}, arguments)}));
        if (outcome.exit_code != 0) {
            throw std::runtime_error(outcome.errors);
        }
    }

    desktop::Process holder_;
};

void wait_for_games(desktop::Process& search, const std::string& games) {
    const auto is_shown = [&] {
        search.require_running();
        return search.output().ends_with("games: " + games + '\n');
    };
    ASSERT_NO_THROW(desktop::wait_for(games, is_shown)) << search.output();
}

class Discovery : public testing::Test {
protected:
    Machine host;
    Machine guest{&host};
};

TEST_F(Discovery, FindsEveryGameOfAnotherMachineUntilItEnds) {
    desktop::Process first(host.snake({"serve", "--name", "Анна 游戏"}));
    const desktop::Process second(
        host.snake({"serve", "--name", "Bo", "--port", "5000", "--password", "plum"}));
    desktop::Process search(guest.inside({{LAN_SEARCH}}));
    EXPECT_EQ(first.first_line(), "Listening on 0.0.0.0:47653");
    EXPECT_EQ(search.first_line(), "own: 10.77.0.2");
    wait_for_games(search, "Bo 10.77.0.1:5000 0/8 locked, Анна 游戏 10.77.0.1:47653 0/8");

    const desktop::Process player(guest.snake(
        {"join", "10.77.0.1:5000", "--password", "plum", "--bot", "easy", "--headless"}));
    first.signal(SIGTERM);
    wait_for_games(search, "Bo 10.77.0.1:5000 1/8 locked");
}

TEST_F(Discovery, ListsAGameOfItsOwnMachineOnceAndNoneThatIsBoundToLoopback) {
    desktop::Process hidden(
        host.snake({"serve", "--name", "Hidden", "--bind", "127.0.0.1", "--port", "5000"}));
    hidden.first_line();
    const desktop::Process open(host.snake({"serve", "--name", "Open"}));
    desktop::Process search(host.inside({{LAN_SEARCH}}));
    desktop::wait_for("a game", [&] { return search.output().find("Open") != std::string::npos; });

    // By the time that a later game is found, the others have had their chance to answer.
    const desktop::Process later(guest.snake({"serve", "--name", "Later"}));
    desktop::wait_for("both", [&] { return search.output().find("Later") != std::string::npos; });
    EXPECT_THAT(search.output(), testing::Not(testing::ContainsRegex("Hidden|Open[^\n]*Open")));
}

TEST_F(Discovery, AnAddressOrNameThatLeadsNowhereIsNamed) {
    const desktop::Outcome foreign = desktop::run(host.snake({"serve", "--bind", "10.77.0.2"}));
    EXPECT_EQ(foreign.exit_code, 1);
    EXPECT_THAT(foreign.errors, testing::HasSubstr("10.77.0.2"));

    const desktop::Outcome unknown =
        desktop::run(guest.snake({"join", "nowhere.invalid", "--bot", "easy", "--headless"}));
    EXPECT_EQ(unknown.exit_code, 1);
    EXPECT_THAT(unknown.errors, testing::HasSubstr("nowhere.invalid"));
}

}  // namespace
}  // namespace snake::network
