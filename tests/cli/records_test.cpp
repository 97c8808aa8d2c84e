#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"
#include "formats/replay/file.hpp"

namespace snake::desktop {
namespace {

using Records = Terminal;

class Samples : public Terminal {
protected:
    void bring(const char* sample, const char* name) const {
        copy_file(std::filesystem::path(SNAKE_SAMPLES) / sample, folder.path() / name);
    }
};

TEST_F(Records, ScoresPrintsNothingAndStoresNothingAtFirst) {
    const Outcome outcome = snake({"scores", "--data-dir", "none"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.output, "");
    EXPECT_FALSE(exists(folder.path() / "none"));
}

TEST_F(Samples, ScoresPrintsALineForEachRound) {
    bring("snake-v1.db", "snake.db");
    const Outcome outcome = snake({"scores", "--data-dir", "."});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output,
                testing::MatchesRegex(
                    "(\\{\"score\":[0-9]+,\"length\":[0-9]+,\"steps\":[0-9]+,[^\n]*\\}\n)+"));
}

TEST_F(Samples, ScoresHasTheTimesAtTheMilestonesThatARoundPassed) {
    bring("snake-v1-rounds.db", "snake.db");
    std::istringstream lines(snake({"scores", "--data-dir", "."}).output);
    nlohmann::json long_round;
    nlohmann::json short_round;
    lines >> long_round >> short_round;
    EXPECT_EQ(long_round["splits_ms"], nlohmann::json::array({79'300, 154'900}));
    EXPECT_EQ(short_round["splits_ms"], nlohmann::json::array());
}

TEST_F(Records, ProgressIsEmptyAndStoresNothingAtFirst) {
    const Outcome outcome = snake({"progress", "--data-dir", "none"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output,
                testing::StartsWith(R"({"stars":0,"medals":[],"achievements":[],)"));
    EXPECT_FALSE(exists(folder.path() / "none"));
}

TEST_F(Samples, ProgressGivesCreditForTheFirstReleasesRoundsAndChangesNoFile) {
    bring("snake-v1-rounds.db", "snake.db");
    const auto written = last_write_time(folder.path() / "snake.db");
    const auto progress = nlohmann::json::parse(snake({"progress", "--data-dir", "."}).output);
    EXPECT_EQ(progress["stars"], 3);
    EXPECT_THAT(progress["achievements"], testing::Contains("appetite"));
    EXPECT_EQ(progress["dailies"][0]["date"], "2023-11-14");
    EXPECT_EQ(last_write_time(folder.path() / "snake.db"), written);
}

TEST_F(Records, ProgressNamesADatabaseThatItCannotRead) {
    std::ofstream(folder.path() / "snake.db") << "These are no scores.";
    const Outcome outcome = snake({"progress", "--data-dir", "."});
    expect_failure(outcome, 2, "snake.db");
}

TEST_F(Samples, ReplayPrintsTheLastStateAndRefusesACutFile) {
    bring("replay-v1.snakereplay", "a.snakereplay");
    const auto states = states_in(snake({"replay", "a.snakereplay"}).output);
    ASSERT_EQ(states.size(), 1U);
    EXPECT_EQ(states[0].step, 58);

    resize_file(folder.path() / "a.snakereplay", 100);
    expect_failure(snake({"replay", "a.snakereplay"}), 2, "truncated");
    expect_failure(snake({"a.snakereplay"}), 2, "truncated");
}

TEST_F(Records, WrongUsesAreNamed) {
    expect_failure(snake({"replay"}), 2, "FILE");
    expect_failure(snake({"replay", "gone.snakereplay"}), 2, "gone.snakereplay");
    expect_failure(snake({"--seed", "1", "scores"}), 2, "no rule flags");
    expect_failure(snake({"--seed", "1", "progress"}), 2, "no rule flags");
    expect_failure(snake({"--seed", "1", "a.snakereplay"}), 2, "no rule flags");
}

TEST_F(Samples, ScoresFallsBackOnABackupAndSaysSo) {
    bring("snake-v1.db", "snake.db");
    const std::string rounds = snake({"scores", "--data-dir", "."}).output;
    create_directory(folder.path() / "backups");
    rename(folder.path() / "snake.db", folder.path() / "backups/snake-1.db");
    const Outcome outcome = snake({"scores", "--data-dir", "."});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.output, rounds);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("snake.db is missing"));
}

TEST_F(Records, AReplayThatIsTooMuchWorkIsRefusedBeforeItIsPlayed) {
    std::ofstream(folder.path() / "a.snakereplay") << formats::seal_replay(
        "snakereplay 1\ndate 2026-01-01T00:00:00Z\nrules 1\nboard 200x200\nfood 30000\n"
        "modes runaway,zen\nsteps 9000000\nturns 9000000\n");
    expect_failure(snake({"replay", "a.snakereplay"}), 2, "the limit is 33159");
    expect_failure(snake({"a.snakereplay"}), 2, "too long to play through");
}

}  // namespace
}  // namespace snake::desktop
