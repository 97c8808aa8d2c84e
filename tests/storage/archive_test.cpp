#include <atomic>
#include <numeric>

#include <SQLiteCpp/Transaction.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/archive_fixture.hpp"
#include "storage/database.hpp"
#include "storage/queries.hpp"
#include "storage/replay_file.hpp"
#include "storage/worker.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Optional;
using testing::Pair;

class Archives : public ArchiveFixture {
protected:
    void TearDown() override { EXPECT_THAT(messages, IsEmpty()); }
};

std::vector<std::uint64_t> seeds_of(const std::vector<Score>& scores) {
    std::vector<std::uint64_t> seeds(scores.size());
    std::ranges::transform(scores, seeds.begin(),
                           [](const Score& score) { return score.summary.setup.seed; });
    return seeds;
}

auto is_save(int id, SaveKind kind) {
    return FieldsAre(SaveId{id}, kind, testing::_, testing::_);
}

TEST_F(Archives, AFirstLaunchThatOnlyReadsLeavesNothing) {
    std::atomic<int> wakes = 0;
    {
        Archive archive(
            folder, [](const formats::Problem& problem) { ADD_FAILURE() << problem.detail; },
            [&] { ++wakes; });
        EXPECT_FALSE(archive.round_to_continue().get());
        EXPECT_FALSE(archive.best_score(classic).get());
        EXPECT_EQ(archive.totals().get().rounds, 0);
    }
    EXPECT_EQ(wakes, 3);
    EXPECT_THAT(stored_scores(), IsEmpty());
    EXPECT_FALSE(fs::exists(folder));
}

TEST_F(Archives, TheBoardRanksOneCategoryAndTotalsCoverAll) {
    Archive archive = open();
    for (int seed = 0; seed < 70; ++seed) {
        formats::Replay played = short_round(static_cast<std::uint64_t>(seed)).replay;
        played.assisted = seed == 69;
        Summary summary = summary_of(played);
        summary.score = played.assisted ? 1000 : seed % 30;
        summary.length = seed;
        summary.phase = seed < 2 ? Phase::won : Phase::over;
        archive.finish(played, summary, {});
    }
    const Category assisted = Category::of({}, true);
    EXPECT_EQ(archive.best_score(classic).get(), 29);
    EXPECT_EQ(archive.best_score(assisted).get(), 1000);
    EXPECT_FALSE(archive.best_score(Category::of({.walls = {{0, 0}}}, false)).get());
    EXPECT_THAT(categories_in(archive), ElementsAre(assisted, classic));

    const ScoreBoard board = archive.score_board(classic).get();
    EXPECT_THAT(seeds_of(board.best), ElementsAre(29, 59, 28, 58, 27, 57, 26, 56, 25, 55));
    EXPECT_THAT(seeds_of(board.latest), ElementsAre(68, 67, 66, 65, 64, 63, 62, 61, 60, 59));
    ASSERT_EQ(board.history.size(), 60U);
    EXPECT_EQ(board.history.front(), 9);
    EXPECT_EQ(board.history.back(), 8);
    EXPECT_EQ(archive.load(board.best[1].id).get(), short_round(59).replay);
    EXPECT_FALSE(archive.load(ScoreId{999}).get());
    EXPECT_THAT(archive.totals().get(), FieldsAre(70, 2, 1906, 350, 35s, 69));

    finish(archive, 1);
    EXPECT_THAT(categories_in(archive), ElementsAre(classic, assisted));
}

TEST_F(Archives, ListingGivesEveryRoundInOrder) {
    std::vector<int> scores(300);
    std::iota(scores.rbegin(), scores.rend(), 0);
    play_once({scores.front()});
    SQLite::Database database = open_database(file, SQLite::OPEN_READWRITE);
    SQLite::Transaction transaction(database);
    for (std::size_t round = 1; round < scores.size(); ++round) {
        queries::add_score(database, {.score = scores[round]}, "");
    }
    transaction.commit();
    const std::string before = bytes_of(file);
    EXPECT_EQ(stored_scores(), scores);
    EXPECT_EQ(bytes_of(file), before);
}

TEST_F(Archives, TheNextLaunchContinuesTheRoundLeftInPlay) {
    {
        Archive archive = open();
        keep(archive, 1);
        keep(archive, 2, SaveKind::current, SaveId{1});
        keep(archive, 2);
        keep(archive, 3, SaveKind::named);
    }
    Archive archive = open();
    EXPECT_THAT(
        archive.round_to_continue().get(),
        Optional(Pair(SaveId{2}, FieldsAre(short_round(2).replay, ElementsAre(Direction::left)))));
    EXPECT_THAT(archive.saves().get(),
                ElementsAre(is_save(3, SaveKind::named), is_save(2, SaveKind::current)));
}

TEST_F(Archives, AfterAFinishedRoundTheNextLaunchIsFreshAndOlderSavesStay) {
    Archive archive = open();
    keep(archive, 1);
    keep(archive, 2);
    finish(archive, 10, SaveId{2});
    EXPECT_FALSE(archive.round_to_continue().get());
    keep(archive, 3);
    finish(archive, 20, SaveId{4});
    EXPECT_FALSE(archive.round_to_continue().get());
    EXPECT_THAT(archive.saves().get(),
                ElementsAre(is_save(3, SaveKind::set_aside), is_save(1, SaveKind::set_aside)));
}

TEST_F(Archives, ASlotStaysUntilItIsForgotten) {
    Archive archive = open();
    keep(archive, 1, SaveKind::named);
    keep(archive, 2, SaveKind::current, SaveId{1});
    finish(archive, 10, SaveId{1});
    EXPECT_TRUE(archive.load(SaveId{1}).get());
    archive.forget(SaveId{1});
    EXPECT_FALSE(archive.load(SaveId{1}).get());
}

TEST_F(Archives, TwoCopiesThatContinueOneRoundBothKeepItsScore) {
    Archive first = open();
    keep(first, 1);
    first.flush();
    Archive second = open();
    ASSERT_TRUE(second.round_to_continue().get());
    finish(first, 10, SaveId{1});
    first.flush();
    keep(second, 2, SaveKind::current, SaveId{1});
    finish(second, 20, SaveId{2});
    EXPECT_THAT(second.saves().get(), IsEmpty());
    EXPECT_THAT(stored_scores(), ElementsAre(10, 20));
}

TEST_F(Archives, NamesStayTextAndExportsOverwriteNothing) {
    Archive archive = open();
    for (const std::string& name : {"'); DROP TABLE scores; --"s, "../../x"s, R"(..\C:*?)"s,
                                    "小蛇"s, ""s, std::string(500, 'w')}) {
        const SavedRound round = short_round(~std::uint64_t{0}, name);
        const Summary summary = summary_of(round.replay);
        archive.keep({SaveId{-1}, SaveKind::named, name, summary}, round);
        archive.finish(round.replay, summary, {});
        EXPECT_THAT(archive.saves().get(),
                    ElementsAre(FieldsAre(SaveId{-1}, SaveKind::named, name, summary)));
        const Score score = archive.score_board(classic).get().latest.at(0);
        Summary listed = summary;
        listed.setup.version = classic.setup.version;
        EXPECT_EQ(score.summary, listed);
        for (int time = 0; time < 2; ++time) {
            const fs::path path = archive.export_replay(score.id).get().value();
            EXPECT_EQ(path.parent_path(), folder / "replays");
            EXPECT_EQ(load_replay(path), round.replay);
        }
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "replays"), {}), 12);
    EXPECT_TRUE(fs::exists(folder / "replays" / "2023-11-14-0-小蛇-2.snakereplay"));
}

TEST_F(Archives, ARefusedImportNamesTheCause) {
    const fs::path path = folder / "friend.snakereplay";
    const auto expect_refusal = [&path](const char* cause) {
        EXPECT_THAT([&] { load_replay(path); }, testing::ThrowsMessage<formats::InputError>(
                                                    AllOf(HasSubstr("friend"), HasSubstr(cause))));
    };
    expect_refusal("No such file");
    write_atomically(path, formats::write_replay(short_round(1).replay).substr(0, 40));
    expect_refusal("truncated");
    fs::resize_file(path, formats::max_replay_bytes + 1);
    expect_refusal("over 16 MB");
}

TEST_F(Archives, TheSampleOfVersionOneOpensWhole) {
    write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v1.db"));
    const formats::Date date(1'700'000'000s);
    const snake::Setup pocket{
        .rules = find_preset("pocket").value(), .seed = ~std::uint64_t{0}, .version = 1};
    const snake::Setup garden{
        .rules = find_preset("garden").value(), .seed = 94, .walls = {{0, 0}}, .version = 1};
    const std::vector<Summary> expected{
        {pocket, Phase::over, 0, 1, 10, 1000ms, false, "Ada", date},
        {garden, Phase::over, 10, 5, 9, 1215ms, true, "小蛇", date + 1h}};
    std::vector<Summary> listed;
    list_scores(folder, [&](const StudiedRound& round) { listed.push_back(round.summary); }, {});
    EXPECT_EQ(listed, expected);

    Archive archive = open();
    for (const Summary& summary : expected) {
        const Category category = Category::of(summary.setup, summary.assisted);
        const Score score = archive.score_board(category).get().best.at(0);
        EXPECT_EQ(score.summary, summary);
        EXPECT_EQ(summary_of(archive.load(score.id).get().value()), summary);
    }
    const auto saved = [](std::uint64_t seed) { return short_round(seed, "Ada", 1).replay; };
    const auto summary = [&](std::uint64_t seed) { return summary_of(saved(seed)); };
    EXPECT_THAT(archive.saves().get(),
                ElementsAre(FieldsAre(SaveId{3}, SaveKind::named, "Змейка", summary(3)),
                            FieldsAre(SaveId{2}, SaveKind::current, "", summary(2)),
                            FieldsAre(SaveId{1}, SaveKind::set_aside, "", summary(1))));
    for (const int id : {1, 2, 3}) {
        EXPECT_THAT(archive.load(SaveId{id}).get(),
                    Optional(FieldsAre(saved(id), ElementsAre(Direction::left))));
    }
    EXPECT_EQ(archive.round_to_continue().get().value().first, SaveId{2});

    const Summary today{{.rules = pocket.rules}, Phase::over, 30};
    archive.finish({Recording(today.setup)}, today, {});
    EXPECT_THAT(archive.score_board(Category::of(today.setup, false)).get().history,
                ElementsAre(0, 30));
}

// It holds a win of the autopilot, a crash that was rewound, and the sequel of that.
TEST_F(Archives, TheSampleOfVersionTwoOpensWhole) {
    write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v2.db"));
    EXPECT_THAT(stored_scores(), ElementsAre(340, 0, 0));
    Archive archive = open();
    EXPECT_EQ(archive.load(ScoreId{1}).get().value().recording.steps(), 167);
    EXPECT_THAT(archive.totals().get(), FieldsAre(1, 0, 0, 13, 1300ms, 1));
}

// It holds a time trial that was won, with its study, and a run of the same that was given up.
TEST_F(Archives, TheSampleOfVersionThreeOpensWhole) {
    write_atomically(file, bytes_of(SNAKE_SAMPLES "/snake-v3.db"));
    EXPECT_THAT(stored_scores(), ElementsAre(250));
    Archive archive = open();
    const TrialRuns runs = archive.trial_runs(categories_in(archive).at(0)).get();
    EXPECT_EQ(runs.record.attempts, 2);
    EXPECT_THAT(runs.record.best_run, ElementsAre(500ms, 1000ms, 1500ms, 2000ms, 2500ms));
    EXPECT_EQ(runs.best.value().recording.steps(), 25);
}

TEST(Worker, CoalescesAKeyButNotAcrossAJobThatMayReadIt) {
    std::promise<void> gate;
    const std::future<void> opened = gate.get_future();
    std::vector<int> done;
    {
        Worker queue;
        queue.post({[&] { opened.wait(); }});
        int number = 0;
        for (const char* key : {"a", "b", "a", "", "a", "a"}) {
            queue.post({[&done, job = ++number] { done.push_back(job); }, key});
        }
        gate.set_value();
    }
    EXPECT_THAT(done, ElementsAre(2, 3, 4, 6));
}

}  // namespace
}  // namespace snake::storage
