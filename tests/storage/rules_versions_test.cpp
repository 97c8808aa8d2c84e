// A player's database from the time of rules version 1, opened by today's game.

#include <array>

#include "storage/archive_fixture.hpp"
#include "storage/database.hpp"

namespace snake::storage {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

/// A round as the game that wrote the sample saw it.
struct OldRound {
    Phase phase;
    int score;
    int length;
    std::int64_t steps;
    std::uint64_t final_hash;
};

constexpr std::array<OldRound, 5> old_rounds{{
    {Phase::over, 890, 95, 2965, 0x98c1d9f8af0cc5d1U},  // Alone.
    {Phase::won, 50, 8, 40, 0x8b3e71df218f45c2U},       // The campaign.
    {Phase::over, 190, 22, 445, 0x722e23a31930f634U},   // A daily challenge, assisted.
    {Phase::over, 10, 7, 1158, 0xfdc01a005a78fd0cU},    // A match to the last alive.
    {Phase::over, 10, 6, 300, 0x00b7a8f7fc032609U},     // A race that version 2 plays differently.
}};
constexpr OldRound saved_race{Phase::playing, 10, 7, 150, 0x1f2bd3276410573cU};
constexpr ScoreId old_race{5};

class RulesVersions : public ArchiveFixture {
protected:
    RulesVersions() { write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v1-rounds.db")); }
    void TearDown() override { EXPECT_THAT(messages, IsEmpty()); }

    static Category category_of(const formats::Replay& played) {
        return Category::of(played.recording.setup(), played.assisted);
    }

    /// The same turns under the newest rules, for as long as the round lasts.
    static formats::Replay played_again(formats::Replay played) {
        snake::Setup setup = played.recording.setup();
        setup.version = rules_version;
        const Recording old = std::exchange(played.recording, Recording(setup));
        State state = initial_state(setup);
        state.phase = Phase::playing;
        while (state.steps < old.steps() && !has_ended(state.phase)) {
            played.recording.append(old.turns_at(state.steps));
            take_step(state, old.turns_at(state.steps));
        }
        return played;
    }

    static void expect_as_it_was(const OldRound& old, const Summary& listed,
                                 const formats::Replay& played) {
        EXPECT_THAT(old, FieldsAre(listed.phase, listed.score, listed.length, listed.steps,
                                   hash(replay(played.recording))));
        EXPECT_EQ(played.recording.setup().version, 1);
        EXPECT_EQ(listed.setup.version, 1);
    }

    /// Finds each old round as the Scores menu does: by the list of tables.
    static void expect_old_rounds_in(Archive& archive) {
        std::size_t found = 0;
        for (const Category& category : categories_in(archive)) {
            for (const Score& score : archive.score_board(category).get().best) {
                if (const auto index = static_cast<std::size_t>(score.id) - 1;
                    index < old_rounds.size()) {
                    expect_as_it_was(old_rounds[index], score.summary,
                                     archive.load(score.id).get().value());
                    ++found;
                }
            }
        }
        EXPECT_EQ(found, old_rounds.size());
    }

    static void expect_old_challenges_in(Archive& archive) {
        const career::Career career = career_in(archive);
        EXPECT_THAT(career.campaign.front(), FieldsAre(40, 3, 3));
        EXPECT_EQ(career.stars(), 3);
        const levels::Day day = std::chrono::year{2023} / 11 / 14;
        EXPECT_THAT(career.dailies,
                    ElementsAre(testing::Pair(
                        day, FieldsAre(190, true, testing::_, FieldsAre(true, false)))));
    }
};

TEST_F(RulesVersions, EveryScoreReplaySaveAndChallengeResultStaysAsItWas) {
    const std::string before = bytes_of(file);
    EXPECT_THAT(stored_scores(), ElementsAre(890, 50, 190, 10, 10));
    EXPECT_EQ(bytes_of(file), before);
    {
        Archive archive = open();
        expect_old_rounds_in(archive);
        expect_old_challenges_in(archive);
        const SavedRound round = archive.round_to_continue().get().value().second;
        expect_as_it_was(saved_race, archive.saves().get().at(0).summary, round.replay);
        EXPECT_THAT(round.queued, ElementsAre(Direction::up));
    }
    EXPECT_THAT(stored_scores(), ElementsAre(890, 50, 190, 10, 10));
}

TEST_F(RulesVersions, ANewRoundThatTheChangeCannotAffectJoinsTheOldTable) {
    Archive archive = open();
    for (const ScoreId id : {ScoreId{1}, ScoreId{2}, ScoreId{3}, ScoreId{4}}) {
        const formats::Replay fresh = played_again(archive.load(id).get().value());
        archive.finish(fresh, summary_of(fresh), {});
        const std::vector<Score> best = archive.score_board(category_of(fresh)).get().best;
        ASSERT_THAT(best, SizeIs(2));
        EXPECT_EQ(best[0].id, id);
        EXPECT_EQ(best[1].summary, best[0].summary);
        EXPECT_EQ(archive.load(best[1].id).get(), fresh);
    }
    EXPECT_THAT(categories_in(archive), SizeIs(old_rounds.size()));
    expect_old_rounds_in(archive);
    expect_old_challenges_in(archive);
}

TEST_F(RulesVersions, ANewRaceGetsATableOfItsOwnAndTheOldOneStaysPlayable) {
    Archive archive = open();
    const formats::Replay old = archive.load(old_race).get().value();
    const formats::Replay fresh = played_again(old);
    EXPECT_NE(replay(fresh.recording).snakes, replay(old.recording).snakes);
    EXPECT_FALSE(archive.best_score(category_of(fresh)).get());
    archive.finish(fresh, summary_of(fresh), {});

    const std::vector<Category> tables = categories_in(archive);
    ASSERT_THAT(tables, SizeIs(old_rounds.size() + 1));
    EXPECT_EQ(tables.front(), category_of(fresh));
    EXPECT_THAT(tables, Contains(category_of(old)));
    EXPECT_THAT(archive.score_board(category_of(fresh)).get().best,
                ElementsAre(FieldsAre(ScoreId{6}, testing::_)));
    EXPECT_THAT(archive.score_board(category_of(old)).get().best,
                ElementsAre(FieldsAre(old_race, testing::_)));
    EXPECT_EQ(archive.load(ScoreId{6}).get(), fresh);
    expect_old_rounds_in(archive);
}

TEST_F(RulesVersions, AnOldSavedRaceEndsByItsOwnRulesAndInItsOwnTable) {
    Archive archive = open();
    const formats::Replay whole = archive.load(old_race).get().value();
    formats::Replay continued = archive.load(SaveId{1}).get().value().replay;
    while (continued.recording.steps() < whole.recording.steps()) {
        continued.recording.append(whole.recording.turns_at(continued.recording.steps()));
    }
    EXPECT_EQ(hash(replay(continued.recording)), old_rounds.back().final_hash);
    archive.finish(continued, summary_of(continued), SaveId{1});
    EXPECT_THAT(archive.score_board(category_of(whole)).get().best, SizeIs(2));
}

TEST_F(RulesVersions, TheTotalsOfAnUpgradedDatabaseLeaveOutTheAutopilotAndRewinds) {
    std::filesystem::remove(file);
    {
        Archive archive = open();
        const auto finish = [&](const snake::Setup& setup, int score, bool assisted) {
            archive.finish({Recording(setup)},
                           {.setup = setup, .score = score, .steps = 1, .assisted = assisted}, {});
        };
        finish({.seed = 1}, 1, false);
        finish({.seed = 1}, 10, true);  // The sequel of that.
        finish({.seed = 2, .players = {"autopilot"}}, 100, true);
        finish({.seed = 3, .challenge = "campaign/1"}, 1000, true);
        finish({.seed = 3, .challenge = "campaign/1"}, 10000, true);  // Another try.
        finish({.seed = 4}, 100000, true);
        finish({.seed = 4}, 1000000, true);  // Another try at a fixed seed.
    }
    open_database(file, SQLite::OPEN_READWRITE)
        .exec(
            "DROP TABLE studies; DROP TABLE given_up_runs; "
            "DROP TABLE computer_rounds; DROP TABLE rewound_rounds; PRAGMA user_version = 1");
    EXPECT_EQ(open().totals().get().points, 1111010);
}

}  // namespace
}  // namespace snake::storage
