#include "storage/packs.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using ui::Key;

struct Packs : testing::Test, test::Player {
    void drop(const fs::path& path) { send(ui::FileDrop{formats::to_utf8(path)}); }

    static void put_level(const fs::path& file, const std::string& name) {
        storage::write_atomically(file, "snakelevel 1\nname: " + name + "\nmap:\n...>.\n.....\n");
    }

    std::vector<std::string> listed() const {
        std::vector<std::string> names;
        for (const fs::path& file : storage::levels_and_packs(levels)) {
            names.push_back(file.filename().string());
        }
        return names;
    }

    void arrange_three() {
        for (const std::string name : {"a", "b", "c"}) {
            put_level(levels / (name + ".snakelevel"), "Level " + name);
        }
        open({"levels.title", "arrange.title"});
    }

    void finish_level() {
        press(Key::space);
        wait(8s);
        settle();
    }

    std::string words() { return fmt::to_string(fmt::join(texts(), " ")); }

    fs::path levels = context.levels_folder;
    fs::path sample = SNAKE_SAMPLES "/pack-v1.snakepack";
};

TEST_F(Packs, PlayLikeTheCampaignAndKeepTheirStars) {
    settings.modes = {Mode::fog};
    drop(sample);
    EXPECT_THAT(texts(), IsSupersetOf({"Three short walks", "0 of 3", "0 of 9"}));
    press(Key::enter);
    EXPECT_THAT(texts(), Contains("Three short walks · Level 1 of 3"));
    EXPECT_FALSE(state().rules.modes.any());
    finish_level();
    click("Next");
    for (const Key key : {Key::down, Key::right, Key::up, Key::right, Key::down, Key::down}) {
        press(key);
    }
    wait(3s);
    settle();
    click("Next");
    finish_level();
    click("Levels");
    EXPECT_THAT(texts(), IsSupersetOf({"3 of 3", "7 of 9"}));
    relaunch();
    open({"levels.title"});
    EXPECT_THAT(texts(), Contains("7 of 9"));
}

TEST_F(Packs, ALevelThatWasLeftUnfinishedStillLeadsOnAfterALaunch) {
    drop(sample);
    click("The long meadow");
    press(Key::space);
    wait(500ms);
    relaunch();
    finish_level();
    EXPECT_THAT(texts(), Contains("Levels"));
}

TEST_F(Packs, InstallOverNothingAndOnlyOnce) {
    storage::write_atomically(levels / "Three_short_walks.snakepack", "mine");
    drop(sample);
    drop(sample);
    EXPECT_THAT(listed(),
                ElementsAre("Three_short_walks.snakepack", "Three_short_walks-2.snakepack"));
    EXPECT_EQ(storage::read_file(levels / "Three_short_walks.snakepack", 9), "mine");
}

TEST_F(Packs, ANameCannotLeadOutOfTheLevelsFolder) {
    const desktop::TempFolder downloads;
    formats::Pack pack = storage::load_pack(sample);
    for (const std::string name : {"../../up", "/abs", "C:\\x", "con", ".."}) {
        pack.name = name;
        storage::write_atomically(downloads.path() / "a.snakepack", formats::write_pack(pack));
        drop(downloads.path() / "a.snakepack");
    }
    EXPECT_THAT(listed(),
                testing::UnorderedElementsAre("______up.snakepack", "_abs.snakepack",
                                              "C__x.snakepack", "con-2.snakepack", "__.snakepack"));
}

TEST_F(Packs, AFolderOfLevelsBecomesOneAndItsBrokenFilesAreNamed) {
    const desktop::TempFolder downloads;
    const fs::path set = downloads.path() / "Ann's set";
    put_level(set / "10.snakelevel", "Ten");
    put_level(set / "2.snakelevel", "Two");
    storage::write_atomically(set / "3.gnl", "?");
    drop(set);
    EXPECT_THAT(words(), HasSubstr("3.gnl"));
    const formats::Pack pack = storage::load_pack(levels / "Ann_s_set.snakepack");
    EXPECT_EQ(pack.name, "Ann's set");
    ASSERT_EQ(pack.levels.size(), 2);
    EXPECT_EQ(pack.levels[0].setup.level_name, "Two");
}

TEST_F(Packs, ABrokenOneIsRefusedAndNothingIsWritten) {
    const desktop::TempFolder downloads;
    storage::write_atomically(downloads.path() / "a.snakepack", "snakepack 1\n");
    drop(downloads.path() / "a.snakepack");
    EXPECT_THAT(words(), HasSubstr("cut short"));
    EXPECT_FALSE(exists(levels));
}

TEST_F(Packs, LevelsAreOrderedAndDuplicated) {
    arrange_three();
    press(Key::left);
    press(Key::enter);  // The first can go no higher.
    press(Key::right);
    press(Key::enter, 3);
    EXPECT_THAT(listed(), ElementsAre("b.snakelevel", "c.snakelevel", "a.snakelevel"));
    press(Key::right);
    press(Key::up, 2);
    press(Key::enter);
    EXPECT_THAT(listed(), ElementsAre("b.snakelevel", "Level_b__2_.snakelevel", "c.snakelevel",
                                      "a.snakelevel"));
    press(Key::escape);
    EXPECT_LT(find("Level b (2)").value().x, find("Level a").value().x);
}

TEST_F(Packs, DeletedLevelsAreKeptAndUndoPutsEachBackInItsPlace) {
    put_level(levels / "deleted/a.snakelevel", "An older one");
    arrange_three();
    press(Key::right, 2);
    press(Key::enter, 3);
    EXPECT_THAT(listed(), testing::IsEmpty());
    EXPECT_EQ(storage::level_files(levels / "deleted").size(), 4);
    click("Undo delete");
    click("Undo delete");
    send(ui::KeyPress{.key = Key::z, .control = true});
    EXPECT_THAT(listed(), ElementsAre("a.snakelevel", "b.snakelevel", "c.snakelevel"));
    EXPECT_EQ(storage::load_level(levels / "a.snakelevel").setup.level_name, "Level a");
    EXPECT_EQ(storage::level_files(levels / "deleted").size(), 1);
}

TEST_F(Packs, AnOrderTellsNamesApartByLetterCaseOnlyWhereItMust) {
    for (const std::string name : {"Maze", "maze", "b", "a"}) {
        put_level(levels / (name + ".snakelevel"), name);
    }
    storage::save_order(levels, {"maze.snakelevel", "B.SNAKELEVEL", "Maze.snakelevel"});
    EXPECT_THAT(listed(),
                ElementsAre("maze.snakelevel", "b.snakelevel", "Maze.snakelevel", "a.snakelevel"));
}

TEST_F(Packs, ACancelledUnpackLeavesNoFiles) {
    drop(sample);
    press(Key::escape);
    open({"levels.title", "arrange.title"});
    press(Key::right);
    host.is_slow = true;
    press(Key::enter);
    press(Key::escape);
    host.is_slow = false;
    host.finish_slow_jobs();
    EXPECT_EQ(listed().size(), 1);
    press(Key::enter);
    EXPECT_EQ(listed().size(), 4);
}

TEST_F(Packs, AnOrderThatCannotBeReadIsToldAndKeptAside) {
    storage::write_atomically(levels / "order.txt", "c.snakelevel\n");
    arrange_three();
    EXPECT_THAT(words(), HasSubstr("snakeorder 1"));
    press(Key::enter);
    EXPECT_THAT(listed(), ElementsAre("b.snakelevel", "a.snakelevel", "c.snakelevel"));
    EXPECT_TRUE(exists(levels / "order.unreadable-1.txt"));
}

TEST_F(Packs, TheChosenLevelsAreExportedInOrderWithANameAndAuthor) {
    settings.name = "Ann";
    arrange_three();
    press(Key::enter, 2);
    press(Key::escape);
    click("Make a pack");
    click("Level c");
    click("Name");
    send(ui::TextInput{"Best / two"});
    press(Key::enter);
    click("Export the pack (2)");
    const formats::Pack pack = storage::load_pack(context.shared_folder / "Best___two.snakepack");
    EXPECT_EQ(pack, (formats::Pack{"Best / two",
                                   "Ann",
                                   {storage::load_level(levels / "b.snakelevel"),
                                    storage::load_level(levels / "a.snakelevel")}}));
    EXPECT_THAT(host.opened_folders, ElementsAre(context.shared_folder));

    relaunch();
    open({"levels.title", "export.title"});
    EXPECT_THAT(texts(), Contains("Best / two"));
}

}  // namespace
}  // namespace snake::screens
