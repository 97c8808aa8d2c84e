#include <cmath>
#include <csignal>
#include <fstream>

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"
#include "desktop/wait.hpp"

namespace snake::desktop {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> json_lines(std::istream&& text) {
    std::vector<json> lines;
    for (std::string line; std::getline(text, line);) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

std::string docs_bot(const std::string& file) {
    return "exec:python3 '" SNAKE_SOURCE_DIR "/docs/bots/" + file + "'";
}

class OwnBots : public Terminal {
protected:
    /// A bot that keeps each line in the file `told`, and runs `on_state` with the step in `$step`.
    std::string shell_bot(const std::string& on_state) const {
        std::ofstream(folder.path() / "bot.sh") << R"(echo $$ >>started
            while read -r line; do
                echo "$line" >>told
                case $line in *'"seat"'*) continue ;; esac
                step=${line#*:}; step=${step%%,*}
                )" << on_state << "\ndone\n";
        return "exec:sh bot.sh";
    }

    /// With time to spare for each answer, unless the flags say how much.
    std::vector<json> simulate(Arguments flags) {
        if (std::ranges::count(flags, "--answer-ms") == 0) {
            flags.insert(flags.end(), {"--answer-ms", "20000"});
        }
        flags.insert(flags.begin(), "simulate");
        const Outcome outcome = snake(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        notes = outcome.errors;
        return json_lines(std::istringstream(outcome.output));
    }

    std::vector<json> file(const std::string& name) const {
        return json_lines(std::ifstream(folder.path() / name));
    }

    /// The first letter of each heading after the first.
    static std::string headings(const std::vector<json>& states) {
        std::string letters;
        for (const json& state : states) {
            letters += state["snakes"][0]["heading"].get<std::string>().front();
        }
        return letters.substr(1);
    }

    /// A process that has ended may stay listed until its new parent has noticed.
    static bool is_running(const json& id) {
        std::string status;
        std::getline(std::ifstream("/proc/" + id.dump() + "/stat"), status);
        return !status.empty() && status.find(") Z ") == std::string::npos;
    }

    std::string notes;
};

TEST_F(OwnBots, OneProcessIsToldEachGamesSeatAndRulesAndThenEveryState) {
    const auto games = simulate({"--preset", "garden", "--seed", "918273", "--games", "2", "--bot",
                                 "easy", "--bot", shell_bot("echo U")});
    EXPECT_EQ(file("started").size(), 1);
    const std::vector<json> told = file("told");
    ASSERT_EQ(told.size(), games.at(0)["steps"].get<std::size_t>() +
                               games.at(1)["steps"].get<std::size_t>() + 4);
    EXPECT_EQ(told[0]["seat"], 1);
    EXPECT_EQ(told[0]["rules"]["edges"], "walls");
    EXPECT_EQ(told[0]["rules"]["match"], "last");
    EXPECT_EQ(told[games[0]["steps"].get<std::size_t>() + 2], told[0]);
    EXPECT_EQ(told[1]["edges"], "walls");
    EXPECT_EQ(told.back()["snakes"][1]["cause"], "edge");
    EXPECT_THAT(json(told).dump(), Not(AnyOf(HasSubstr("seed"), HasSubstr("91827"))));
    EXPECT_THAT(notes,
                AllOf(HasSubstr("seat 1 (exec:sh bot.sh): won 0 of 2"), Not(HasSubstr("answer"))));
}

TEST_F(OwnBots, FogHidesTheFoodThatAPlayerCouldNotSee) {
    const auto states = simulate(
        {"--mode", "fog", "--food", "30", "--max-steps", "20", "--bot", shell_bot("echo R")});
    const std::vector<json> told = file("told");
    ASSERT_EQ(told.size(), states.size() + 1);
    for (std::size_t step = 0; step < states.size(); ++step) {
        const json head = states[step]["snakes"][0]["body"][0];
        for (const json& food : states[step]["food"]) {
            const int gap = std::abs(food[0].get<int>() - head[0].get<int>());
            const double distance =
                std::hypot(std::min(gap, 34 - gap), food[1].get<int>() - head[1].get<int>());
            const bool is_told = std::ranges::count(told[step + 1]["food"], food) > 0;
            EXPECT_TRUE(is_told ? distance < 6 : distance > 5) << food << " from " << head;
        }
    }
}

TEST_F(OwnBots, FogHidesTheFarEndOfARivalButNotOfItsOwnBody) {
    simulate({"--mode", "fog", "--length", "12", "--max-steps", "1", "--bot",
              shell_bot("echo R") + ",easy"});
    const json snakes = file("told").at(1)["snakes"];
    EXPECT_EQ(snakes[0]["body"].size(), 12);
    EXPECT_LT(snakes[1]["body"].size(), 12);
}

TEST_F(OwnBots, AWrongAnswerGoesStraightOnAndIsReported) {
    const std::string bot =
        shell_bot(R"(case $step in 0) printf ' u\r\n' ;; 1 | 2) echo left ;; *) echo L ;; esac)");
    EXPECT_EQ(headings(simulate({"--max-steps", "4", "--bot", bot})), "uuul");
    EXPECT_THAT(notes, HasSubstr(R"(exec:sh bot.sh, seat 0, step 1: the answer "left" is wrong)"));
    EXPECT_THAT(notes, HasSubstr("0 late, 2 wrong and 0 missing"));
}

TEST_F(OwnBots, ALateAnswerIsNotTakenForTheNext) {
    const std::string bot =
        shell_bot("case $step in 0) echo U ;; 1) sleep 2.5; echo L ;; *) echo R ;; esac");
    EXPECT_EQ(headings(simulate({"--max-steps", "3", "--answer-ms", "2000", "--bot", bot})), "uur");
    EXPECT_THAT(notes, HasSubstr("step 1: the answer is late: the limit is 2000 ms"));
}

TEST_F(OwnBots, ABotThatSkipsOneAnswerIsHeardAgain) {
    const std::string bot =
        shell_bot("case $step in 0) echo U ;; 1) ;; 2) echo L ;; *) echo D ;; esac");
    EXPECT_EQ(headings(simulate({"--max-steps", "4", "--answer-ms", "1500", "--bot", bot})),
              "uuld");
}

TEST_F(OwnBots, CommonSlipsPutNoAnswerOutOfStep) {
    const std::string turn = "case $step in 0) echo U ;; 1) echo L ;; 2) echo D ;; 3) LAST ;; esac";
    const auto ending_with = [&turn](const std::string& last) {
        return std::string(turn).replace(turn.find("LAST"), 4, last);
    };
    const auto games_of = [this](const std::string& bot) {
        return simulate({"--board", "3x3", "--edges", "walls", "--length", "1", "--food", "3",
                         "--games", "3", "--answer-ms", "1500", "--bot", bot});
    };
    const auto clean = games_of(shell_bot(ending_with("echo L") + "; [ $step -gt 3 ] && echo R"));
    ASSERT_EQ(clean.at(0)["steps"], 4);
    EXPECT_EQ(games_of("exec:echo loading; sh bot.sh"), clean);
    EXPECT_THAT(notes, HasSubstr(R"(it printed "loading" unasked)"));
    EXPECT_EQ(games_of(shell_bot(ending_with("echo L"))), clean)
        << "It leaves the last state unanswered.";
    EXPECT_EQ(games_of(shell_bot(ending_with("echo L") + "; [ $step -gt 3 ] && exit")), clean)
        << "It quits after each game.";
}

TEST_F(OwnBots, OneThatSaysNothingWhileDeadPlaysOnWhenItComesBack) {
    const auto race_of = [this](const std::string& bot) {
        return simulate({"--preset", "garden", "--match", "race", "--seconds", "9", "--answer-ms",
                         "1500", "--bot", bot + ",easy"});
    };
    const auto clean = race_of(shell_bot("echo U"));
    EXPECT_EQ(race_of(shell_bot(R"(case ${line#*'"alive":'} in true*) echo U ;; esac)")), clean);
    EXPECT_THAT(notes, Not(HasSubstr("answer")));
}

TEST_F(OwnBots, OneThatEndsIsReportedAndStartedAgainForTheNextGame) {
    simulate(
        {"--games", "2", "--max-steps", "5", "--bot", shell_bot("[ $step = 2 ] && exit; echo U")});
    EXPECT_THAT(notes, HasSubstr("step 2: the answer is missing, since the program has ended"));
    EXPECT_EQ(file("started").size(), 2);
    simulate({"--games", "3", "--max-steps", "5", "--bot", "exec:echo 1 >>tries; exit 1"});
    EXPECT_EQ(file("tries").size(), 1);
}

TEST_F(OwnBots, AStuckBotNeitherHoldsUpALongGameNorOutlivesIt) {
    const auto games = simulate({"--board", "256x256", "--food", "30000", "--games", "1",
                                 "--max-steps", "200", "--answer-ms", "1", "--bot",
                                 "exec:trap '' TERM; sleep 600 & echo $! >child; wait"});
    EXPECT_EQ(games.at(0)["steps"], 200);
    EXPECT_THAT(notes, HasSubstr("missing"));
    wait_for("the bot's child to end", [this] { return !is_running(file("child").at(0)); });
}

TEST_F(OwnBots, NorDoesItOutliveAGameThatIsKilled) {
    Process game(command({"simulate", "--answer-ms", "60000", "--bot",
                          "exec:sleep 600 & echo $! >new; mv new child; wait"}));
    wait_for("the bot to start", [this] { return !file("child").empty(); });
    ASSERT_TRUE(is_running(file("child").at(0)));
    game.signal(SIGKILL);
    wait_for("the bot's child to end", [this] { return !is_running(file("child").at(0)); });
}

TEST_F(OwnBots, ACommandKeepsItsCommasButNotTheNamesAfterIt) {
    simulate({"--games", "1", "--max-steps", "1", "--bot",
              "easy,exec:true a,hard,b,normal,EXEC:true", "--bot", "hard"});
    EXPECT_THAT(notes, AllOf(HasSubstr("seat 1 (exec:true a,hard,b)"), HasSubstr("seat 2 (normal)"),
                             HasSubstr("seat 3 (exec:true)"), HasSubstr("seat 4 (hard)")));
}

TEST_F(OwnBots, ACommandIsNeverStoredAndNoFileCanGiveOne) {
    simulate(
        {"--max-steps", "3", "--save-replays", ".", "--bot", shell_bot("echo U"), "--bot", "easy"});
    std::string replay;
    std::getline(std::ifstream(folder.path() / "game-1.snakereplay"), replay, '\0');
    EXPECT_THAT(replay, AllOf(HasSubstr("program"), Not(HasSubstr("bot.sh"))));
    std::ofstream(folder.path() / "a.snakelevel")
        << "snakelevel 2\ngoal: outlast\nrivals: exec:sh bot.sh\nmap:\n...>.\n.....\n";
    expect_failure(snake({"simulate", "--level", "a.snakelevel", "--moves", "."}), 2, "rival");
    expect_failure(snake({"serve", "--bind", "127.0.0.1", "--bot", "exec:sh bot.sh"}), 2,
                   "snake join");
    EXPECT_EQ(file("started").size(), 1);
}

TEST_F(OwnBots, TheDocsBotFindsFood) {
    const auto games =
        simulate({"--preset", "garden", "--games", "3", "--bot", docs_bot("greedy.py")});
    ASSERT_EQ(games.size(), 3);
    for (const json& game : games) {
        EXPECT_GE(game["scores"][0], 80);
    }
    EXPECT_THAT(notes, Not(HasSubstr("answer")));
}

TEST_F(OwnBots, TheDocsAdapterSeatsABattlesnakeServer) {
    Process server({{"python3", SNAKE_SOURCE_DIR "/tests/cli/battlesnake_server.py"}});
    const std::string port = server.first_line();
    const std::string bot = docs_bot("battlesnake.py") + " http://127.0.0.1:" + port;
    const auto states = simulate({"--board", "7x6", "--edges", "walls", "--bot", bot});
    EXPECT_EQ(headings(states), "uuuu");

    const std::vector<json> posts = json_lines(std::istringstream(server.output()));
    ASSERT_EQ(posts.size(), 7);  // After the port.
    EXPECT_EQ(posts[1]["path"], "/start");
    EXPECT_EQ(posts[6]["path"], "/end");
    for (int turn = 0; turn < 4; ++turn) {
        const json& request = posts[2 + turn]["request"];
        const json& food = states[turn]["food"][0];
        EXPECT_EQ(posts[2 + turn]["path"], "/move");
        EXPECT_EQ(request["turn"], turn);
        EXPECT_EQ(request["game"]["id"], posts[1]["request"]["game"]["id"]);
        EXPECT_EQ(request["you"]["head"], (json{{"x", 3}, {"y", 2 + turn}}));
        EXPECT_EQ(request["board"]["snakes"], json::array({request["you"]}));
        EXPECT_EQ(request["board"]["food"][0],
                  (json{{"x", food[0]}, {"y", 5 - food[1].get<int>()}}));
    }
}

}  // namespace
}  // namespace snake::desktop
