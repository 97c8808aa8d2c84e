#include <random>
#include <thread>

#include <SQLiteCpp/Transaction.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/input_error.hpp"
#include "storage/archive_fixture.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"
#include "storage/full_disk.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

constexpr std::size_t page_size = 4096;

/// Another copy of the game, in a process of its own. It fails if it has anything to report.
class OtherCopy {
public:
    /// Finishes the rounds `first` to `last`, and tells of each once it is stored.
    OtherCopy(const fs::path& folder, int first, int last) {
        if (pipe(pipe_.data()) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        id_ = fork();
        if (id_ < 0) {
            throw std::system_error(errno, std::generic_category());
        }
        if (id_ == 0) {
            play(folder, first, last);
            _exit(0);
        }
        close(pipe_[1]);
    }
    ~OtherCopy() { close(pipe_[0]); }

    /// Waits for the next stored round, or for the end of the process.
    std::optional<int> next_stored() const {
        int score = 0;
        return read(pipe_[0], &score, sizeof score) > 0 ? std::optional(score) : std::nullopt;
    }

    void kill_now() const { kill(id_, SIGKILL); }

    int wait_for_end() const {
        int status = -1;
        waitpid(id_, &status, 0);
        return status;
    }

private:
    void play(const fs::path& folder, int first, int last) const {
        const auto fail = [](const formats::Problem& problem) {
            std::fprintf(stderr, "%s\n", problem.detail.c_str());
            _exit(1);
        };
        Archive archive(folder, fail, [] {});
        for (int score = first; score <= last; ++score) {
            keep(archive, score);
            finish(archive, score, SaveId{score});
            archive.flush();
            if (write(pipe_[1], &score, sizeof score) < 0) {
                fail({.detail = "nobody is listening"});
            }
        }
    }

    std::array<int, 2> pipe_{};
    pid_t id_ = 0;
};

class ArchiveFaults : public ArchiveFixture {
protected:
    static bool is_usable(const fs::path& path) {
        SQLite::Database copy = memory_database();
        return copy_if_intact(path, copy);
    }

    void ruin_first_page_of(const std::string& table) const {
        const std::size_t page =
            open_database(file, SQLite::OPEN_READONLY)
                .execAndGet("SELECT rootpage FROM sqlite_master WHERE name = '" + table + "'")
                .getUInt();
        write_atomically(file,
                         bytes_of(file).replace((page - 1) * page_size, page_size, page_size, 'x'));
    }

    static void expect_play_to_go_on(Archive& archive, const std::vector<int>& history) {
        finish(archive, 20);
        keep(archive, 1);
        finish(archive, 30, SaveId{1});
        keep(archive, 2);
        const ScoreBoard board = archive.score_board(Category::of({}, false)).get();
        EXPECT_EQ(board.history, history);
        EXPECT_EQ(archive.load(board.best.at(0).id).get(), short_round(30).replay);
        EXPECT_EQ(archive.round_to_continue().get().value().first, SaveId{2});
    }
};

TEST_F(ArchiveFaults, TwoHundredKillsLoseNoFinishedRoundAndDamageNothing) {
    std::mt19937 random(1);
    std::vector<int> acknowledged;
    // The time from a launch to a stored round, so that kills fall on every part of it on any disk.
    std::chrono::steady_clock::duration cycle{};
    for (int life = 0; life < 200; ++life) {
        const auto launch = std::chrono::steady_clock::now();
        const OtherCopy copy(folder, life * 100'000, (life + 1) * 100'000 - 1);
        if (life % 8 == 1) {
            acknowledged.push_back(copy.next_stored().value());
            cycle = std::min<std::chrono::steady_clock::duration>(
                std::chrono::steady_clock::now() - launch, std::chrono::milliseconds(80));
        }
        std::this_thread::sleep_for(cycle * (random() % 120) / 100);
        copy.kill_now();
        ASSERT_TRUE(WIFSIGNALED(copy.wait_for_end()));
        while (const std::optional<int> score = copy.next_stored()) {
            acknowledged.push_back(*score);
        }
    }
    const std::vector<int> stored = stored_scores();
    EXPECT_TRUE(std::ranges::includes(stored, acknowledged));
    EXPECT_TRUE(is_usable(file));
    EXPECT_TRUE(std::ranges::all_of(existing_backups(folder), is_usable));
    Archive archive = open();
    for (const Save& save : archive.saves().get()) {
        EXPECT_FALSE(std::ranges::binary_search(stored, static_cast<int>(save.id)));
        EXPECT_TRUE(archive.load(save.id).get());
    }
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(ArchiveFaults, TwoProcessesAtOnceBothKeepTheirScores) {
    const OtherCopy first(folder, 1, 20);
    const OtherCopy second(folder, 21, 40);
    EXPECT_EQ(first.wait_for_end(), 0);
    EXPECT_EQ(second.wait_for_end(), 0);
    std::vector<int> scores = stored_scores();
    std::ranges::sort(scores);
    EXPECT_EQ(scores.size(), 40U);
    EXPECT_EQ(std::ranges::adjacent_find(scores), scores.end());
}

TEST_F(ArchiveFaults, AWriteWaitsForAnotherProgramsLock) {
    play_once({10});
    Archive archive = open();
    std::future<std::optional<int>> best;
    {
        SQLite::Database other = open_database(file, SQLite::OPEN_READWRITE);
        const SQLite::Transaction lock(other, SQLite::TransactionBehavior::EXCLUSIVE);
        finish(archive, 20);
        best = archive.best_score(classic);
        EXPECT_EQ(best.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
    }
    EXPECT_EQ(best.get(), 20);
    EXPECT_THAT(stored_scores(), ElementsAre(10, 20));
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(ArchiveFaults, ACopyThatALockPreventsFailsAndIsNotTakenForDamage) {
    play_once({10});
    SQLite::Database source = open_database(file, SQLite::OPEN_READONLY);
    source.setBusyTimeout(0);
    SQLite::Database other = open_database(file, SQLite::OPEN_READWRITE);
    const SQLite::Transaction lock(other, SQLite::TransactionBehavior::EXCLUSIVE);
    SQLite::Database copy = memory_database();
    EXPECT_THAT([&] { meets_damage([&] { copy_database(source, copy); }); },
                ThrowsMessage<SQLite::Exception>(HasSubstr("locked")));
}

TEST_F(ArchiveFaults, ADamagedFileIsKeptAsideAndTheNewestBackupTakesItsPlace) {
    play_once({10});
    play_once({20, 30});
    const std::string sound = bytes_of(file);
    int number = 0;
    for (const std::string& damaged : {std::string(sound).replace(0, 100, 100, 'x'),
                                       sound.substr(0, sound.size() / 2), std::string()}) {
        write_atomically(file, damaged);
        const std::string aside = "snake.unreadable-" + std::to_string(++number) + ".db";
        EXPECT_EQ(open().best_score(classic).get(), 30);
        EXPECT_THAT(std::exchange(messages, {}),
                    ElementsAre(AllOf(HasSubstr(aside), HasSubstr("newest backup"))));
        EXPECT_EQ(bytes_of(folder / aside), damaged);
        EXPECT_THAT(stored_scores(), ElementsAre(10, 20, 30));
    }
}

TEST_F(ArchiveFaults, ChangedTablesAndAnUnknownFileFormatAreDamageToo) {
    play_once({10});
    const std::string sound = bytes_of(file);
    constexpr std::size_t schema_format_byte = 47;
    for (const std::string& damaged :
         {std::string(sound).replace(schema_format_byte, 1, 1, '\x7f'),
          std::string(sound).replace(sound.rfind("score INTEGER"), 5, "sXore")}) {
        write_atomically(file, damaged);
        EXPECT_EQ(open().best_score(classic).get(), 10);
        EXPECT_THAT(std::exchange(messages, {}), ElementsAre(HasSubstr("newest backup")));
    }
}

TEST_F(ArchiveFaults, AMissingFileComesBackFromItsBackup) {
    play_once({10});
    std::filesystem::remove(file);
    play_once({20});
    EXPECT_THAT(messages, ElementsAre(HasSubstr("was missing")));
    EXPECT_THAT(stored_scores(), ElementsAre(10, 20));
}

TEST_F(ArchiveFaults, DamageFoundLaterCostsNoRoundThatCanStillBeRead) {
    play_once({10});
    const std::string old_backup = bytes_of(existing_backups(folder).at(0));
    play_once({20});
    write_atomically(existing_backups(folder).at(0), old_backup);
    ruin_first_page_of("scores_by_rank");

    Archive archive = open();
    keep(archive, 1);
    EXPECT_TRUE(archive.round_to_continue().get());
    EXPECT_THAT(messages, IsEmpty());
    EXPECT_EQ(archive.best_score(classic).get(), 20);
    EXPECT_THAT(messages, ElementsAre(HasSubstr("unreadable-1")));
    EXPECT_EQ(archive.load(ScoreId{2}).get(), short_round(20).replay);
    EXPECT_TRUE(archive.round_to_continue().get());
}

TEST_F(ArchiveFaults, ADamagedDatabaseIsNeverBackedUp) {
    play_once({10});
    ruin_first_page_of("replays");
    {
        Archive archive = open();
        keep(archive, 1, SaveKind::named);
    }
    EXPECT_THAT(messages, ElementsAre(HasSubstr("damaged")));
    EXPECT_TRUE(std::ranges::all_of(existing_backups(folder), is_usable));
    EXPECT_EQ(open().load(ScoreId{1}).get(), short_round(10).replay);
    EXPECT_TRUE(open().load(SaveId{1}).get());
}

TEST_F(ArchiveFaults, BackupsAreFewAndADamagedOneIsPassedOver) {
    for (const int score : {10, 20, 30, 40, 50}) {
        play_once({score});
    }
    EXPECT_EQ(existing_backups(folder).size(), 3U);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "backups"), {}), 4);  // And the lock.
    write_atomically(existing_backups(folder).at(0), "not a database");
    write_atomically(file, "not a database");
    EXPECT_EQ(open().best_score(classic).get(), 40);
}

TEST_F(ArchiveFaults, WithNoBackupTheScoresStartAfresh) {
    write_atomically(file, "not a database");
    EXPECT_THAT([&] { stored_scores(); },
                ThrowsMessage<formats::InputError>(HasSubstr("snake.db: file is not a database")));
    play_once({10});
    EXPECT_THAT(messages, ElementsAre(HasSubstr("no backup")));
    EXPECT_THAT(stored_scores(), ElementsAre(10));
}

TEST_F(ArchiveFaults, OneFromANewerVersionIsLeftUntouched) {
    play_once({10});
    fs::remove_all(folder / "backups");
    open_database(file, SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 1000");
    const std::string before = bytes_of(file);
    {
        Archive archive = open();
        EXPECT_FALSE(archive.round_to_continue().get());
        expect_play_to_go_on(archive, {20, 30});
    }
    EXPECT_THAT(messages, ElementsAre(HasSubstr("newer version")));
    EXPECT_THAT([&] { stored_scores(); },
                ThrowsMessage<formats::InputError>(HasSubstr("newer version")));
    EXPECT_EQ(bytes_of(file), before);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(ArchiveFaults, AReadOnlyFileGivesOneMessageAndPlayGoesOn) {
    play_once({10});
    fs::permissions(file, fs::perms::owner_read);
    {
        Archive archive = open();
        expect_play_to_go_on(archive, {10, 20, 30});
    }
    EXPECT_THAT(messages, ElementsAre(HasSubstr("read-only")));
    EXPECT_THAT(stored_scores(), ElementsAre(10));
}

TEST_F(ArchiveFaults, AFolderThatCannotBeMadeGivesOneMessageAndPlayGoesOn) {
    write_atomically(folder, "a file is in the way");
    {
        Archive archive = open();
        expect_play_to_go_on(archive, {20, 30});
    }
    EXPECT_THAT(messages, ElementsAre(HasSubstr("not being saved")));
}

TEST_F(ArchiveFaults, AFullDiskGivesOneMessageAndLosesNothingIfRoomIsMade) {
    play_once({10});
    {
        Archive archive = open();
        const FullDisk full;
        expect_play_to_go_on(archive, {10, 20, 30});
    }
    EXPECT_THAT(messages, ElementsAre(HasSubstr("not being saved")));
    EXPECT_THAT(stored_scores(), ElementsAre(10, 20, 30));
    EXPECT_EQ(open().round_to_continue().get().value().first, SaveId{2});
}

using ScoreList = ArchiveFixture;

TEST_F(ScoreList, AMissingOrEmptyDatabaseGivesWayToTheNewestIntactBackup) {
    play_once({10});
    play_once({20});
    write_atomically(file, "");
    EXPECT_THAT(stored_scores(), ElementsAre(10, 20));
    EXPECT_EQ(bytes_of(file), "");

    fs::remove(file);
    write_atomically(folder / "backups/snake-1.db", "no database");
    EXPECT_THAT(stored_scores(), ElementsAre(10));
    EXPECT_FALSE(fs::exists(file));
    EXPECT_THAT(messages, ElementsAre(AllOf(HasSubstr("is empty"), HasSubstr("snake-1.db")),
                                      AllOf(HasSubstr("is missing"), HasSubstr("snake-2.db"))));
}

TEST_F(ScoreList, RoundsThatCannotBeReadAreNeverTakenForNone) {
    play_once({10});
    write_atomically(file, "no database");
    EXPECT_THAT([&] { stored_scores(); },
                ThrowsMessage<formats::InputError>(HasSubstr("open the game to restore a backup")));
    fs::rename(file, folder / "backups/snake-1.db");
    EXPECT_THAT([&] { stored_scores(); }, ThrowsMessage<formats::InputError>(HasSubstr(
                                              "it is missing, and its backups are damaged")));
}

}  // namespace
}  // namespace snake::storage
