#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"

namespace snake::desktop {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Bots : public Terminal {
protected:
    /// What `simulate` prints on a small board, line by line.
    std::vector<json> lines_of(Arguments flags) {
        flags.insert(flags.begin(), {"simulate", "--board", "10x8"});
        const Outcome outcome = snake(flags);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        notes = outcome.errors;
        std::vector<json> lines;
        std::istringstream text(outcome.output);
        for (std::string line; std::getline(text, line);) {
            lines.push_back(json::parse(line));
        }
        return lines;
    }

    std::string notes;
};

TEST_F(Bots, ALoneBotPrintsEveryStateToTheEnd) {
    const auto states = lines_of({"--bot", "easy"});
    ASSERT_FALSE(states.empty());
    EXPECT_EQ(states.back()["step"], states.size() - 1);
    EXPECT_NE(states.back()["phase"], "playing");
    EXPECT_GT(states.back()["snakes"][0]["score"], 50);
    EXPECT_EQ(notes, "");
}

TEST_F(Bots, EachGameOfASeriesIsTheGameOfItsSeed) {
    const auto games = lines_of({"--bot", "Easy, NORMAL", "--games", "3", "--seed", "7"});
    ASSERT_EQ(games.size(), 3);
    const auto wins =
        std::ranges::count_if(games, [](const json& game) { return game["winner"] == 1; });
    EXPECT_THAT(notes, HasSubstr("seat 1 (normal): won " + std::to_string(wins) + " of 3"));
    EXPECT_THAT(notes, HasSubstr("mean steps"));
    for (int game = 0; game < 3; ++game) {
        const json end =
            lines_of({"--bot", "easy,normal", "--seed", std::to_string(7 + game)}).back();
        EXPECT_EQ(games[game],
                  (json{{"seed", 7 + game},
                        {"phase", end["phase"]},
                        {"steps", end["step"]},
                        {"winner", end.value("winner", json())},
                        {"scores", {end["snakes"][0]["score"], end["snakes"][1]["score"]}}}));
    }
}

TEST_F(Bots, TheSummaryHasAMarginOfErrorEvenWhenEveryGameGoesOneWay) {
    lines_of({"--bot", "autopilot", "--games", "16"});
    EXPECT_THAT(notes, HasSubstr("seat 0 (autopilot): won 16 of 16, 100.0% ± 19.4%"));
}

TEST_F(Bots, SavedReplaysEndAsTheirGamesDidAndReplaceNoOthers) {
    const Arguments flags{"--bot",   "easy", "--bot",          "normal",
                          "--games", "2",    "--save-replays", "a/b"};
    for (const json& game : lines_of(flags)) {
        const json end = json::parse(
            snake({"replay", "a/b/game-" + game["seed"].dump() + ".snakereplay"}).output);
        EXPECT_EQ(end["step"], game["steps"]);
        EXPECT_EQ(end["snakes"][1]["score"], game["scores"][1]);
    }
    lines_of(flags);
    EXPECT_TRUE(exists(folder.path() / "a/b/game-2-2.snakereplay"));
}

TEST_F(Bots, MaxStepsLeavesAGamePlaying) {
    EXPECT_EQ(snake({"simulate", "--bot", "hard", "--games", "1", "--max-steps", "25"}).output,
              "{\"seed\":1,\"phase\":\"playing\",\"steps\":25,\"winner\":null,\"scores\":[10]}\n");
    EXPECT_EQ(lines_of({"--bot", "easy,easy", "--max-steps", "2"}).size(), 3);
    EXPECT_THAT(notes, HasSubstr("stopped early"));
}

TEST_F(Bots, ALoneBotThatCannotDieIsStopped) {
    const auto games = lines_of({"--bot", "easy", "--mode", "zen,poison", "--games", "1"});
    EXPECT_EQ(games.at(0)["phase"], "playing");
    EXPECT_LE(games.at(0)["steps"], 10'000);
}

TEST_F(Bots, TheMatchFlagsSayHowAMatchEnds) {
    const auto race = lines_of({"--bot", "easy,easy", "--match", "race", "--seconds", "5"});
    EXPECT_EQ(race.back()["step"], 50);
    const json end = lines_of({"--bot", "normal,easy", "--rounds", "3"}).back();
    EXPECT_NE(end["phase"], "playing");
    EXPECT_GE(end["round"], 3);
}

TEST_F(Bots, EveryWrongFlagExitsWithOneLineThatNamesTheCause) {
    const std::vector<std::pair<Arguments, std::string>> mistakes{
        {{}, "--bot"},
        {{"--bot", "easy", "--moves", "."}, "exactly one"},
        {{"--bot", "easy,clever"}, "\"clever\" is not one of easy, normal, hard, autopilot"},
        {{"--bot", "easy,"}, "\"\" is not"},
        {{"--bot", "easy,easy,easy,easy,easy,easy,easy,easy,easy"}, "8 seats"},
        {{"--bot", "easy,easy,easy", "--board", "9x2"}, "3 snakes"},
        {{"--bot", "easy", "--games", "0"}, "--games"},
        {{"--bot", "easy", "--games", "2", "--seed", "18446744073709551615"}, "last seed"},
        {{"--bot", "easy", "--max-steps", "many"}, "many"},
        {{"--bot", "easy", "--match", "race"}, "two bots"},
        {{"--bot", "easy,easy", "--match", "none"}, "last or race"},
        {{"--bot", "easy,easy", "--rounds", "1001"}, "1 to 1000"},
        {{"--bot", "easy,easy", "--seconds", "9"}, "--match race"},
        {{"--bot", "easy,easy", "--match", "race", "--rounds", "2"}, "--match last"},
        {{"--moves", ".", "--games", "2"}, "need --bot"},
        {{"--moves", ".", "--save-replays", "games"}, "need --bot"},
        {{"--bot", "exec: "}, "needs a command"},
        {{"--bot", "program"}, "exec:COMMAND"},
        {{"--bot", "you,hard"}, "\"you\" is not one of"},
        {{"--moves", ".", "--autopilot"}, "--autopilot"},
    };
    for (auto [arguments, cause] : mistakes) {
        arguments.insert(arguments.begin(), "simulate");
        SCOPED_TRACE(testing::PrintToString(arguments));
        const Outcome outcome = snake(arguments);
        expect_failure(outcome, 2, cause);
        EXPECT_EQ(outcome.output, "");
    }
}

TEST_F(Bots, AutopilotIsARuleFlagOfTheWindow) {
    expect_failure(snake({"--data-dir", "data", "--autopilot"}), 1, "display");
    expect_failure(snake({"--autopilot", "scores"}), 2, "no rule flags");
    expect_failure(snake({"--autopilot", "simulate", "--moves", "."}), 2, "--bot autopilot");
}

}  // namespace
}  // namespace snake::desktop
