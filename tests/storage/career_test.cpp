#include "bots/bot.hpp"
#include "career/achievements.hpp"
#include "formats/player.hpp"
#include "storage/archive_fixture.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"

namespace snake::storage {
namespace {

using namespace std::chrono_literals;
using career::Achievement;
using career::Medal;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

constexpr career::Square small_square;

/// As if a person had steered as well as the autopilot.
formats::Replay good_round(const snake::Setup& setup, bool assisted = false) {
    Round round(setup);
    round.play();
    const auto pilot = bots::make_bot(formats::BotKind::autopilot);
    while (round.state().phase == Phase::playing) {
        round.press(0, pilot->steer(round.state(), 0));
        round.advance();
    }
    return {round.recording(), assisted, "Ada", formats::Date(1'700'000'000s)};
}

snake::Setup small_board(std::uint64_t seed = 1, int target = 0) {
    snake::Setup setup{.rules = career::rules_of(small_square), .seed = seed};
    setup.rules.target = target;
    return setup;
}

/// By playing it again step by step.
Duration time_at_food(const formats::Replay& played, int foods) {
    State state = initial_state(played.recording.setup());
    state.phase = Phase::playing;
    while (state.foods_eaten < foods) {
        take_step(state, played.recording.turns_at(state.steps));
    }
    return state.elapsed;
}

class Careers : public ArchiveFixture {
protected:
    static void store(Archive& archive, const formats::Replay& played) {
        archive.finish(played, summary_of(played), {});
    }

    void store_once(const formats::Replay& played) {
        Archive archive = open();
        store(archive, played);
    }

    career::Career career_at_launch() {
        Archive archive = open();
        return career_in(archive);
    }

    std::vector<StudiedRound> listed() {
        std::vector<StudiedRound> rounds;
        list_scores(
            folder, [&](const StudiedRound& round) { rounds.push_back(round); },
            [](const std::string&) {});
        return rounds;
    }

    void run_sql(const char* sql) const { open_database(file, SQLite::OPEN_READWRITE).exec(sql); }
};

TEST_F(Careers, WithNoRoundsItIsEmptyAndNothingIsWritten) {
    EXPECT_EQ(career_at_launch(), career::Career{});
    EXPECT_FALSE(exists(folder));
}

TEST_F(Careers, AFinishedRoundBringsANewCareerAndLeavesTheOldOneAsItWas) {
    Archive archive = open();
    career_in(archive);
    const auto before = archive.career();
    store(archive, good_round(small_board()));
    const career::Career after = career_in(archive);
    EXPECT_EQ(*before, career::Career{});
    EXPECT_THAT(after[small_square],
                FieldsAre(FieldsAre(86, 86), FieldsAre(Medal::crown, Medal::crown)));
    EXPECT_TRUE(career::headway(after, Achievement::full_house).is_earned());
}

TEST_F(Careers, AnAssistedRoundEarnsWithAMarkUntilItIsMatchedWithout) {
    store_once(good_round(small_board(), true));
    career::Career career = career_at_launch();
    EXPECT_THAT(career[small_square].award, FieldsAre(Medal::crown, Medal::none));
    EXPECT_TRUE(career::headway(career, Achievement::full_house).needed_assistance());

    store_once(good_round(small_board()));
    career = career_at_launch();
    EXPECT_FALSE(career[small_square].award.needed_assistance());
    EXPECT_FALSE(career::headway(career, Achievement::full_house).needed_assistance());
}

TEST_F(Careers, ATargetThatFillsTheBoardEarnsTheCrown) {
    store_once(good_round(small_board(1, 85)));
    EXPECT_EQ(career_at_launch()[small_square].award.result, Medal::gold);
    store_once(good_round(small_board(1, 86)));
    EXPECT_EQ(career_at_launch()[small_square].award.result, Medal::crown);
}

TEST_F(Careers, TheAutopilotEarnsNothingButHasItsSplits) {
    for (snake::Setup setup : {small_board(), levels::campaign_level(1).setup}) {
        formats::seat_players(setup, {formats::BotKind::autopilot});
        store_once(good_round(setup, true));
    }
    EXPECT_EQ(career_at_launch(), career::Career{});
    EXPECT_EQ(listed().at(0).study.milestones.size(), 2U);
}

TEST_F(Careers, ARoundThatWasOnlyWatchedEarnsNothing) {
    const formats::Replay watched = good_round(small_board());
    open().finish(watched, {.setup = watched.recording.setup()}, {});
    EXPECT_EQ(career_at_launch(), career::Career{});
}

TEST_F(Careers, ANotedStudyReadsAsItWasMade) {
    const formats::Replay played = good_round(small_board(1, 60));
    store_once(played);
    const StudiedRound fresh = listed().at(0);
    EXPECT_THAT(fresh.study.milestones,
                ElementsAre(time_at_food(played, 25), time_at_food(played, 50)));

    const career::Career first = career_at_launch();
    const StudiedRound noted = listed().at(0);
    EXPECT_FALSE(fresh.is_noted);
    EXPECT_TRUE(noted.is_noted);
    EXPECT_EQ(noted.study, fresh.study);
    EXPECT_EQ(career_at_launch(), first);
}

TEST_F(Careers, AStudyOfAnotherVersionIsMadeAgain) {
    store_once(good_round(small_board()));
    const career::Career first = career_at_launch();
    run_sql("UPDATE studies SET version = 0, medal_foods = 1, cleared = 0, feats = ''");
    EXPECT_EQ(career_at_launch(), first);
}

TEST_F(Careers, ARoundWhoseReplayIsDamagedHidesNoOther) {
    store_once(good_round(small_board(1)));
    store_once(good_round(small_board(2, 30)));
    run_sql("UPDATE replays SET replay = 'x' WHERE id = 1");
    EXPECT_EQ(career_at_launch()[small_square].foods.result, 30);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(Careers, ABackupRestoresIt) {
    store_once(good_round(small_board()));
    const career::Career first = career_at_launch();
    remove(file);
    EXPECT_EQ(career_at_launch(), first);
    EXPECT_EQ(first.squares_with(Medal::crown), 1);
}

TEST_F(Careers, ItIsCountedAfreshIfAnotherDatabaseTakesThePlaceOfThisOne) {
    Archive archive = open();
    store(archive, good_round(small_board()));
    EXPECT_EQ(career_in(archive)[small_square].foods.result, 86);
    run_sql("DELETE FROM studies; DELETE FROM replays; DELETE FROM scores");
    store(archive, good_round(small_board(2, 30)));
    EXPECT_EQ(career_in(archive)[small_square].foods.result, 30);
}

TEST_F(Careers, BatchesOfAnySizeGiveEachRoundOnce) {
    play_once({1, 2, 3});
    SQLite::Database database = open_database(file, SQLite::OPEN_READONLY);
    RoundReader reader(0ms);
    for (const int score : {1, 2, 3}) {
        const std::vector<StudiedRound> batch = reader.read(database);
        ASSERT_EQ(batch.size(), 1U);
        EXPECT_EQ(batch.front().summary.score, score);
        EXPECT_FALSE(reader.is_at_end());
    }
    EXPECT_THAT(reader.read(database), IsEmpty());
    EXPECT_TRUE(reader.is_at_end());
}

TEST_F(Careers, ATrialGoesByTimeAndCountsTheRunsThatWereGivenUp) {
    formats::Replay quick = good_round(small_board(1, 10));
    formats::Replay slow = good_round(small_board(2, 10));
    if (time_at_food(slow, 10) < time_at_food(quick, 10)) {
        std::swap(quick, slow);
    }
    const Duration best = time_at_food(quick, 10);
    const Category trial = Category::of(small_board(0, 10), false);
    Archive archive = open();
    archive.give_up(trial, {1ms});
    EXPECT_THAT(categories_in(archive), IsEmpty());
    store(archive, slow);
    EXPECT_EQ(archive.standing(summary_of(quick)).get(),
              (Standing{1, 2, (time_at_food(slow, 10) - best).count(), Ranking::time}));
    store(archive, quick);

    const TrialRuns runs = archive.trial_runs(trial).get();
    EXPECT_EQ(runs.record.attempts, 3);
    EXPECT_THAT(runs.record.best_run, ElementsAre(time_at_food(quick, 5), best));
    EXPECT_EQ(runs.record.best_segments.front(), 1ms);
    EXPECT_EQ(runs.best, quick);
    EXPECT_EQ(archive.score_board(trial).get().best.at(0).summary.time, best);
    EXPECT_EQ(archive.overview().get().at(0).best_time, best);
    EXPECT_EQ(archive.totals().get().rounds, 2);
}

TEST_F(Careers, RunsThatWereGivenUpSinceTheBackupOutliveDamage) {
    const Category trial = Category::of(small_board(0, 10), false);
    open().give_up(trial, {2s});
    run_sql("INSERT INTO given_up_runs (category, trial) VALUES (1, '1000000 '); DROP TABLE saves");
    Archive archive = open();
    archive.saves();
    EXPECT_THAT(archive.trial_runs(trial).get().record, FieldsAre(2, IsEmpty(), ElementsAre(1s)));
}

TEST_F(Careers, TheFirstReleasesDatabaseIsMigratedAndItsRoundsEarnCredit) {
    write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v1.db"));
    const std::vector<int> scores = stored_scores();
    const career::Career career = career_at_launch();
    EXPECT_THAT(career.feats[Achievement::appetite], FieldsAre(1, 0));

    SQLite::Database database = open_database(file, SQLite::OPEN_READONLY);
    EXPECT_EQ(schema_version(database), 3);
    EXPECT_TRUE(is_intact(database));
    EXPECT_EQ(database.execAndGet("SELECT count(*) FROM studies").getInt(), 2);
    EXPECT_EQ(stored_scores(), scores);
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(Careers, ADamagedDatabaseOfAnEarlierVersionKeepsWhatCanBeRead) {
    write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v2.db"));
    const std::vector<int> scores = stored_scores();
    run_sql("DROP TABLE saves");
    EXPECT_TRUE(recover(folder));
    EXPECT_THAT(scores, testing::Not(IsEmpty()));
    EXPECT_EQ(stored_scores(), scores);
}

}  // namespace
}  // namespace snake::storage
