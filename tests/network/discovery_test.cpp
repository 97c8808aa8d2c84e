#include <csignal>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "desktop/wait.hpp"
#include "network/machine.hpp"

namespace snake::network {
namespace {

void wait_for_games(desktop::Process& search, const std::string& games) {
    const auto is_shown = [&] {
        search.require_running();
        return search.output().ends_with("games: " + games + '\n');
    };
    ASSERT_NO_THROW(desktop::wait_for(games, is_shown)) << search.output();
}

/// What ufw does by default: only answers come in, and what has been allowed. An empty `ports`
/// allows nothing.
void set_firewall(const Machine& machine, const std::string& ports) {
    machine.run({"nft", fmt::format(R"(flush ruleset
        table inet firewall {{
            chain input {{
                type filter hook input priority filter; policy drop;
                iif lo accept
                ct state established,related accept
                {}
                udp sport 47652 counter comment "answers"
                udp dport 47652 counter comment "questions"
            }}
        }})",
                                    ports.empty() ? "" : "udp dport " + ports + " accept")});
}

/// `kind` is "questions" or "answers".
void wait_until_dropped(const Machine& machine, const std::string& kind) {
    const auto has_dropped = testing::Matches(testing::ContainsRegex(
        fmt::format(R"(packets [1-9][0-9]* bytes [0-9]+ comment "{}")", kind)));
    desktop::wait_for(
        "the firewall to drop " + kind,
        [&] {
            return has_dropped(machine.run({"nft", "list", "ruleset"}));
        },
        std::chrono::milliseconds(100));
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

TEST_F(Discovery, BehindStatefulFirewallsItNeedsJustThePortsInTheManual) {
    set_firewall(host, "47653");
    set_firewall(guest, "");
    const desktop::Process server(host.snake({"serve", "--name", "Ann"}));
    desktop::Process search(guest.inside({{LAN_SEARCH}}));
    wait_until_dropped(host, "questions");

    set_firewall(host, "47652-47653");
    wait_until_dropped(guest, "answers");
    EXPECT_THAT(search.output(), testing::Not(testing::HasSubstr("Ann")));

    // Joining by address needs no port on the guest's side.
    const desktop::Process player(
        guest.snake({"join", "10.77.0.1", "--bot", "easy", "--headless"}));
    desktop::Process hosts_own_search(host.inside({{LAN_SEARCH}}));
    desktop::wait_for("the player to join",
                      [&] { return hosts_own_search.output().ends_with(" 1/8\n"); });

    set_firewall(guest, "47651");
    wait_for_games(search, "Ann 10.77.0.1:47653 1/8");
}

TEST_F(Discovery, TwoSearchesOnOneMachineBothFindAGame) {
    const desktop::Process server(host.snake({"serve", "--name", "Ann"}));
    desktop::Process first(guest.inside({{LAN_SEARCH}}));
    wait_for_games(first, "Ann 10.77.0.1:47653 0/8");
    desktop::Process second(guest.inside({{LAN_SEARCH}}));
    wait_for_games(second, "Ann 10.77.0.1:47653 0/8");

    const desktop::Process later(host.snake({"serve", "--name", "Bo", "--port", "5000"}));
    for (desktop::Process* search : {&first, &second}) {
        wait_for_games(*search, "Ann 10.77.0.1:47653 0/8, Bo 10.77.0.1:5000 0/8");
    }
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
