#include <algorithm>
#include <csignal>
#include <deque>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "desktop/game_command.hpp"
#include "desktop/state_line.hpp"
#include "desktop/wait.hpp"
#include "network/onlooker.hpp"
#include "network/relay.hpp"
#include "network/session.hpp"

namespace snake::network {
namespace {

using namespace std::chrono_literals;

/// Every step from the first, to the match's end.
void expect_a_whole_match(const std::vector<std::string>& log) {
    ASSERT_FALSE(log.empty());
    for (std::size_t line = 0; line < log.size(); ++line) {
        ASSERT_THAT(log[line], testing::StartsWith(fmt::format(R"({{"step":{},)", line)));
    }
    EXPECT_THAT(desktop::parse_state_line(log.back()).phase, testing::AnyOf("won", "over"));
}

void expect_to_end_like(Server& server, std::deque<BotClient>& clients) {
    for (BotClient& client : clients) {
        client.require_success();
    }
    server.require_success();
    expect_a_whole_match(server.log());
    for (const BotClient& client : clients) {
        EXPECT_TRUE(client.log() == server.log());
    }
}

std::deque<BotClient> bots_at(std::uint16_t port, int count, const Arguments& flags = {}) {
    std::deque<BotClient> clients;
    for (int number = 0; number < count; ++number) {
        clients.emplace_back(port, fmt::format("Bot {}", number), flags);
    }
    return clients;
}

TEST(Matches, AProgramPlaysAWholeMatchFromItsSeat) {
    const desktop::TempFolder folder;
    const std::filesystem::path told = folder.path() / "told";
    Server server(joined(race(1, 3, 100), {"--bot", "easy"}));
    const std::string bot = fmt::format(
        R"(exec:while read -r line; do echo "$line" >>'{}'; case $line in *seat*) ;; *) echo U ;; esac; done)",
        told.string());
    Program client({"join", on_loopback(server.port()), "--headless", "--bot", bot},
                   Program::Log::file);
    EXPECT_EQ(client.process().wait(), 0);
    server.require_success();
    EXPECT_THAT(server.log(),
                testing::Contains(testing::ContainsRegex(R"("snakes":[^}]*"heading":"up")")));
    const std::vector<std::string> lines = lines_of(told);
    ASSERT_GT(lines.size(), 2);
    EXPECT_THAT(lines.front(), testing::HasSubstr(R"("seat":0)"));
    EXPECT_THAT(desktop::parse_state_line(lines.back()).phase, testing::AnyOf("won", "over"));
}

TEST(Matches, EightClientsLogTheServersStepsThroughDelayLossAndReordering) {
    const Arguments password{"--password", "пароль"};
    Server server(joined(race(8, 4, 30), password));
    const Relay relay(server.port(), rough);
    std::deque clients = bots_at(relay.port(), 8, password);
    expect_to_end_like(server, clients);

    const std::vector<Traffic> traffic = relay.traffic();
    EXPECT_TRUE(std::ranges::any_of(traffic, &Traffic::dropped));
    EXPECT_TRUE(std::ranges::any_of(traffic, &Traffic::reordered));
    // Every snake starts along a row.
    EXPECT_THAT(server.log(), testing::Contains(testing::ContainsRegex("\"(up|down)\"")));
}

TEST(Matches, ClientsLogTheServersPiecesInABlend) {
    Server server(
        joined(race(2, 3, 30), {"--mode", "mirror,keys,mines,hedges,echo,hunter,scraps"}));
    std::deque clients = bots_at(server.port(), 2);
    expect_to_end_like(server, clients);
    EXPECT_THAT(server.log(), testing::Contains(testing::HasSubstr(R"("kind":"twin")")));
}

TEST(Matches, OnePlayerMeetsTheServersOwnSnakesForTwoRounds) {
    Server server({"--players", "1", "--bot", "easy,hard", "--rounds", "2", "--board", "10x10",
                   "--step-ms", "20", "--seed", "3", "--edges", "walls"});
    BotClient client(server.port(), "Ann");
    client.wait_for_lines(1);
    EXPECT_THAT(client.log().front(), testing::ContainsRegex(R"(("wins":0.*){3})"));
    desktop::wait_for(
        "the second round",
        [&] { return client.log().back().find(R"("round":2)") != std::string::npos; }, 50ms);
}

TEST(Matches, AKilledClientsSeatGoesOnAndIsRetakenFromItsFolderAlone) {
    Server server(joined(race(2, 11, 50), {"--password", "plum"}));
    BotClient ann(server.port(), "Ann", {"--password", "plum"});
    BotClient bo(server.port(), "Bo", {"--password", "plum"});
    bo.wait_for_lines(10);
    bo.process().signal(SIGKILL);
    const auto is_bo = [](bool connected) {
        return [connected](const net::Member& member) {
            return member.name() == "Bo" && member.connected == connected && member.has_a_seat();
        };
    };
    std::optional<Onlooker> onlooker(std::in_place, server.port(), "plum");
    onlooker->wait_for_members(1, is_bo(false));
    BotClient namesake(server.port(), "Bo", {"--password", "plum"});
    onlooker->wait_for_members(1, [](const net::Member& each) { return each.name() == "Bo 2"; });
    desktop::Process back(desktop::game_command({"join", on_loopback(server.port()), "--name", "Bo",
                                                 "--bot", "easy", "--headless", "--data-dir",
                                                 bo.data_path(), "--log", bo.log_path()}));
    onlooker->wait_for_members(1, is_bo(true));
    onlooker.reset();

    ann.require_success();
    EXPECT_EQ(back.wait(), 0) << back.errors();
    server.require_success();
    expect_a_whole_match(server.log());
    EXPECT_TRUE(ann.log() == server.log());
    EXPECT_EQ(bo.log().back(), server.log().back());
}

TEST(Matches, WithStayAServerOutlastsEveryoneAndPlaysAgain) {
    Server server(joined(race(1, 1, 50), {"--stay", "--bot", "easy"}));
    for (int evening = 0; evening < 2; ++evening) {
        BotClient(server.port(), "Ann").require_success();
    }
    server.process().signal(SIGTERM);
    server.require_success();
    EXPECT_THAT(server.log(), testing::Contains(testing::StartsWith(R"({"step":0,)")).Times(2));
}

TEST(Matches, TeamsAndCoOpAreInTheLog) {
    Server teams(joined(race(1, 1, 50), {"--teams", "2", "--bot", "easy,easy"}));
    Server co_op({"--match", "coop", "--lives", "1", "--players", "1", "--bot", "easy", "--board",
                  "6x4", "--length", "2", "--step-ms", "20"});
    BotClient ann(teams.port(), "Ann");
    BotClient bo(co_op.port(), "Bo");
    ann.require_success();
    bo.require_success();
    EXPECT_THAT(ann.log().back(), testing::ContainsRegex(R"("team":1.*"team":2.*"team":1)"));
    EXPECT_THAT(bo.log().back(), testing::HasSubstr(R"("lives":0,"score":)"));
}

TEST(Matches, AFrozenClientStallsNobodyAndCatchesUp) {
    Server server(race(3, 3, 30));
    std::deque clients = bots_at(server.port(), 3);
    clients[0].wait_for_lines(5);
    clients[0].process().signal(SIGSTOP);
    clients[1].wait_for_lines(clients[0].log().size() + 25);
    clients[0].process().signal(SIGCONT);
    expect_to_end_like(server, clients);
}

class ServersEnd : public testing::TestWithParam<int> {};

TEST_P(ServersEnd, ReachesTheClientsWithinFiveSeconds) {
    Server server(race(2, 600, 50));
    std::deque clients = bots_at(server.port(), 2);
    for (BotClient& client : clients) {
        client.wait_for_lines(10);
    }
    server.process().signal(GetParam());
    const auto signalled = desktop::Clock::now();
    for (BotClient& client : clients) {
        desktop::wait_for("a message", [&] { return client.process().errors().ends_with('\n'); });
    }
    EXPECT_LT(desktop::Clock::now() - signalled, 5s);

    EXPECT_EQ(server.process().wait(), GetParam() == SIGKILL ? 128 + SIGKILL : 0);
    for (BotClient& client : clients) {
        if (GetParam() == SIGKILL) {
            client.process().require_running();  // It would go on trying for half a minute.
            client.process().signal(SIGTERM);
        }
        EXPECT_EQ(client.process().wait(), 1);
        EXPECT_THAT(client.process().errors(),
                    testing::HasSubstr(GetParam() == SIGKILL ? "or the connection was lost"
                                                             : "the game is over"));
        std::vector<std::string> truth = server.log();
        std::vector<std::string> seen = client.log();
        // A server may die between sending a step and logging it.
        truth.resize(std::min(truth.size(), seen.size()));
        seen.resize(truth.size());
        EXPECT_TRUE(seen == truth);
    }
}

INSTANTIATE_TEST_SUITE_P(Signals, ServersEnd, testing::Values(SIGINT, SIGTERM, SIGKILL));

}  // namespace
}  // namespace snake::network
