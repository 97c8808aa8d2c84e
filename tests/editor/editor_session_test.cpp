#include "editor/editor_session.hpp"

#include <gmock/gmock.h>

#include "desktop/temp_folder.hpp"
#include "formats/input_error.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"

namespace snake::editor {
namespace {

struct Files : testing::Test {
    desktop::TempFolder folder;
    std::filesystem::path levels = folder.path() / "levels";
    EditorSession session{levels, EditableLevel::blank("Test")};
};

TEST_F(Files, WhatHasNoControlSurvivesASave) {
    formats::Level level = EditableLevel::blank("Kept").to_level();
    level.setup.rules.modes = {Mode::fog};
    level.setup.rules.target = 5;
    level.setup.seed = 7;
    level.fixed_seed = true;
    level.par = {90, 60};
    storage::save_level(levels / "a.snakelevel", level);
    session.open(levels / "a.snakelevel");
    session.tools().press();
    level.setup.walls = {session.tools().cursor()};
    EXPECT_EQ(session.save(), levels / "a.snakelevel");
    EXPECT_EQ(storage::load_level(levels / "a.snakelevel"), level);
}

TEST_F(Files, AnImportIsSavedBesideItsOriginal) {
    const std::string original = "start\n######\n# @  #\n#    #\n######\nend\n";
    storage::write_atomically(levels / "a.nsnake", original);
    session.open(levels / "a.nsnake");
    EXPECT_EQ(session.save().extension(), ".snakelevel");
    EXPECT_EQ(storage::read_file(levels / "a.nsnake", 100), original);
}

TEST_F(Files, OneThatWasChangedFromOutsideIsNotSavedOver) {
    const std::filesystem::path file = session.save();
    EXPECT_EQ(session.save(), file);
    last_write_time(file, last_write_time(file) + std::chrono::seconds(5));
    EXPECT_NE(session.save(), file);
}

TEST_F(Files, ADamagedDraftIsSetAside) {
    storage::write_atomically(folder.path() / "editor.draft", "snakedraft 1\n\"\"\n9 9\nwall 9 0");
    EXPECT_EQ(session.load_draft(), std::nullopt);
    EXPECT_THAT(session.take_draft_problem(), testing::Optional(testing::HasSubstr("unreadable")));
}

TEST(DraftText, HoldsAnUnplayableLevelAndRefusesHalfOfOne) {
    EditableLevel level = EditableLevel::blank("Черновик \"1\"");
    level.erase(level.starts().front().head);
    level.add_wall({0, 0});
    level.add_pair({1, 1}, {2, 2});
    level.add_warp({{3, 3}});
    const LevelDraft draft{level, "my levels/a.snakelevel"};
    const std::string text = write_draft(draft);
    EXPECT_EQ(read_draft(text), draft);
    EXPECT_THROW(read_draft(text.substr(0, text.find("random"))), formats::InputError);
}

}  // namespace
}  // namespace snake::editor
