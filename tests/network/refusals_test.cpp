#include <deque>

#include "cli/terminal.hpp"
#include "desktop/wait.hpp"
#include "network/loopback_socket.hpp"
#include "network/session.hpp"

namespace snake::network {
namespace {

using desktop::expect_failure;

class Refusals : public desktop::Terminal {
protected:
    desktop::Outcome serve(const Arguments& flags) const {
        return snake(joined({"serve", "--bind", "127.0.0.1"}, flags));
    }

    desktop::Outcome join(std::uint16_t port, const Arguments& flags = {}) const {
        return snake(joined({"join", on_loopback(port), "--bot", "easy", "--headless"}, flags));
    }

    LoopbackSocket silent;
};

TEST_F(Refusals, AWrongOrMissingPassword) {
    Server server({"--password", "plum"});
    expect_failure(join(server.port(), {"--password", "pear"}), 2, "password");
    expect_failure(join(server.port()), 2, "password");
}

TEST_F(Refusals, TooManyGuesses) {
    Server server({"--password", "plum"});
    desktop::Outcome outcome;
    desktop::wait_for("the guessing to be stopped", [&] {
        outcome = join(server.port(), {"--password", "pear"});
        return outcome.exit_code != 2;
    });
    expect_failure(outcome, 1, "too many");
}

TEST_F(Refusals, AFullGame) {
    Server server(race(8, 600, 1000));
    std::deque<BotClient> players;
    for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
        players.emplace_back(server.port(), name);
    }
    server.wait_for_lines(1);
    expect_failure(join(server.port()), 1, "full");
}

TEST_F(Refusals, AnAddressThatDoesNotAnswer) {
    expect_failure(join(silent.port()), 1, on_loopback(silent.port()));
}

TEST_F(Refusals, APortInUse) {
    const desktop::Outcome outcome = serve({"--port", std::to_string(silent.port())});
    expect_failure(outcome, 2, "in use");
    EXPECT_THAT(outcome.errors, testing::HasSubstr(std::to_string(silent.port())));
    EXPECT_EQ(outcome.output, "");
}

TEST_F(Refusals, WrongFlagsOfServe) {
    expect_failure(serve({"--port", "65536"}), 2, "--port");
    expect_failure(serve({"--players", "9"}), 2, "--players");
    expect_failure(serve({"--bot", "easy,clever"}), 2, "clever");
    expect_failure(serve({"--seconds", "5"}), 2, "--match race");
    expect_failure(serve({"--lives", "5"}), 2, "--match coop");
    expect_failure(serve({"--match", "coop", "--teams", "2"}), 2, "--teams");
    expect_failure(serve({"--match", "coop", "--players", "5"}), 2, "two to four");
    expect_failure(serve({"--forward"}), 2, "no router can reach");
    expect_failure(serve({"--password", std::string(65, 'x')}), 2, "64 characters");
    expect_failure(serve({"--log", "no/such/folder.log"}), 2, "folder.log");
    expect_failure(serve({"--board", "2x2", "--length", "1", "--players", "8"}), 2, "snake");
    for (const char* address :
         {"127.0.0", "127.0.0.1.1", "127.0.0.256", "127.0.0.1:80", "127.0.0.01"}) {
        expect_failure(snake({"serve", "--bind", address}), 2, "--bind");
    }
}

TEST_F(Refusals, WrongFlagsOfJoin) {
    const std::string address = on_loopback(silent.port());
    expect_failure(snake({"join"}), 2, "ADDRESS");
    expect_failure(snake({"join", "127.0.0.1:none"}), 2, "127.0.0.1:none");
    expect_failure(snake({"join", "SNAKEJOIN1-7F0000-01"}), 2, "cut short");
    expect_failure(snake({"join", address, "--headless"}), 2, "needs --bot");
    expect_failure(snake({"join", address, "--bot", "easy"}), 2, "needs --headless");
    expect_failure(snake({"join", address, "--bot", "clever", "--headless"}), 2, "clever");
    expect_failure(snake({"--seed", "1", "join", address}), 2, "no rule flags");
    expect_failure(join(silent.port(), {"--name", std::string(21, 'x')}), 2, "20 characters");
    expect_failure(join(silent.port(), {"--name", "\xff"}), 2, "UTF-8");
    EXPECT_FALSE(silent.receive());
}

using HeadlessBot = Refusals;

TEST_F(HeadlessBot, LeavesNoFileBehind) {
    Server server(joined(race(1, 1, 50), {"--bot", "easy"}));
    EXPECT_EQ(join(server.port()).exit_code, 0);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
        EXPECT_TRUE(entry.is_directory()) << entry;
    }
}

}  // namespace
}  // namespace snake::network
