#include "storage/level_folder.hpp"

#include <gmock/gmock.h>

#include "desktop/temp_folder.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

class LevelFolder : public testing::Test {
protected:
    std::vector<std::string> listed() const {
        std::vector<std::string> names;
        for (const auto& file : level_files(folder)) {
            names.push_back(formats::to_utf8(file.filename()));
        }
        return names;
    }

    desktop::TempFolder home;
    std::filesystem::path folder = home.path() / "levels";
    formats::Level level = load_level(SNAKE_SAMPLES "/courtyard.nsnake");
};

TEST_F(LevelFolder, AMissingOrEmptyOneHasNoLevels) {
    EXPECT_THAT(listed(), testing::IsEmpty());
    std::filesystem::create_directory(folder);
    EXPECT_THAT(listed(), testing::IsEmpty());
}

TEST_F(LevelFolder, ListsOnlyLevelsAsPeopleSortThem) {
    for (const char* name : {"b10.gnl", "B2.NSNAKE", "b.snakelevel", "a 1.snakelevel", "notes.txt",
                             "._b.snakelevel", "inner.gnl/c.gnl"}) {
        write_atomically(folder / name, "");
    }
    EXPECT_THAT(listed(),
                testing::ElementsAre("a 1.snakelevel", "b.snakelevel", "B2.NSNAKE", "b10.gnl"));
}

TEST_F(LevelFolder, ASavedLevelLoadsAndANewOneNeverTakesItsFile) {
    const auto file = new_level_file(folder, "Yard");
    save_level(file, level);
    EXPECT_EQ(load_level(file), level);
    EXPECT_EQ(new_level_file(folder, "Yard"), folder / "Yard-2.snakelevel");
}

TEST_F(LevelFolder, ANameIsNeverAPathOrADevice) {
    const std::vector<std::pair<std::string, std::string>> stems{
        {"../../up", "______up"}, {"/a\\b:c", "_a_b_c"},
        {"  ", "level"},          {"Nul", "Nul-2"},
        {"COM1", "COM1-2"},       {"lpt²", "lpt²-2"},
        {"con.x", "con_x"},       {"Comb", "Comb"},
        {"Змейка", "Змейка"},     {std::string(300, 'x'), std::string(40, 'x')}};
    for (const auto& [name, stem] : stems) {
        EXPECT_EQ(new_level_file(folder, name), folder / formats::to_path(stem + ".snakelevel"));
    }
}

TEST_F(LevelFolder, WhatWouldNotLoadAgainReplacesNothing) {
    const auto file = folder / "a.snakelevel";
    save_level(file, level);
    formats::Level walled_in = level;
    walled_in.setup.starts = {{{6, 3}}};
    EXPECT_THROW(save_level(file, walled_in), formats::InputError);
    EXPECT_THROW(save_level(folder / "a.gnl", level), formats::InputError);
    EXPECT_EQ(load_level(file), level);
    EXPECT_THAT(listed(), testing::ElementsAre("a.snakelevel"));
}

}  // namespace
}  // namespace snake::storage
