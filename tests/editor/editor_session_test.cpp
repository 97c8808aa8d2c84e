#include "editor/editor_session.hpp"

#include <random>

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

TEST_F(Files, TheSettingsSurviveAStrokeAndASave) {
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

TEST_F(Files, ALevelThatUsesNothingNewStaysInTheFirstFormat) {
    session.tools().choose(Tool::exit);
    session.tools().press();
    EXPECT_THAT(storage::read_file(session.save(), 9999), testing::StartsWith("snakelevel 2\n"));
    session.tools().press_eraser();
    EXPECT_THAT(storage::read_file(session.save(), 9999), testing::StartsWith("snakelevel 1\n"));
}

TEST_F(Files, EveryBuiltInLevelAndPuzzleIsSavedAsItWasOpened) {
    for (const char* kind : {"levels", "puzzles"}) {
        const auto files = storage::level_files(std::filesystem::path(SNAKE_ASSETS) / kind);
        EXPECT_GE(files.size(), 40);
        for (const std::filesystem::path& file : files) {
            const EditableLevel original(storage::load_level(file));
            session.open(file);
            EXPECT_TRUE(session.check().playable()) << file;
            EditableLevel touched = session.tools().level();
            touched.apply(touched.settings());
            const std::string saved = formats::write_level(touched.to_level());
            EXPECT_EQ(EditableLevel(formats::read_level(saved, "a.snakelevel")), original) << file;
        }
    }
}

TEST(DraftText, OfTheFirstVersionStillOpens) {
    const LevelDraft draft = read_draft(storage::read_file(SNAKE_SAMPLES "/editor-v1.draft", 9999));
    EXPECT_EQ(draft.file, "my levels/Two rooms.snakelevel");
    EXPECT_EQ(draft.level, EditableLevel(formats::read_level(R"(snakelevel 1
name: Two rooms
edges: walls
target: 12
speed: 3
map:
A...#....
.B..#.b..
.........
..>......
.......<.
...?....A
)",
                                                             "a.snakelevel")));
}

void change_a_setting(DrawingTools& tools, std::mt19937& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    LevelSettings settings = tools.level().settings();
    switch (below(6)) {
        case 0: settings.rules.goal = static_cast<Goal>(below(6)); break;
        case 1: settings.rules.food = below(2); break;
        case 2: settings.rules.target = below(3); break;
        case 3: settings.rules.puzzle = below(2) == 0; break;
        case 4: settings.rules.modes = {all_modes.at(random() % all_modes.size())}; break;
        default: settings.rules.board = {6 + below(4), 5 + below(4)};
    }
    EditableLevel next = tools.level();
    next.apply(settings);
    tools.history().change(next);
}

TEST(AnyWork, SurvivesInTheDraftAndReadsBackIfItCanBeSaved) {
    int playable = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
        DrawingTools tools(EditableLevel(formats::read_level(
            "snakelevel 1\nmap:\n.>.......\n.........\n.........\n.........\n", "a.snakelevel")));
        for (int stroke = 0; stroke < 12; ++stroke) {
            if (below(4) == 0) {
                change_a_setting(tools, random);
                tools.next_mirror();
            }
            tools.choose(below(4) == 0 ? Tool::move : static_cast<Tool>(below(tool_count)));
            for (int drag = 0; drag < (tools.tool() == Tool::move ? 2 : 1); ++drag) {
                tools.press();
                tools.move_to({below(9), below(8)});
                tools.release();
            }
            const LevelDraft draft{tools.level()};
            ASSERT_EQ(read_draft(write_draft(draft)), draft) << seed;
            if (LevelCheck(tools.level()).playable()) {
                ++playable;
                const std::string text = formats::write_level(tools.level().to_level());
                ASSERT_EQ(EditableLevel(formats::read_level(text, "a.snakelevel")), tools.level())
                    << text;
            }
            tools.cancel();
            tools.move_to({below(9), below(8)});
        }
    }
    EXPECT_GT(playable, 100);
}

TEST(DraftText, HoldsAnUnplayableLevelAndRefusesHalfOfOne) {
    EditableLevel level = EditableLevel::blank("Черновик \"1\"");
    level.erase(level.starts().front().head);
    level.add_wall({0, 0});
    level.add_pair({1, 1}, {2, 2});
    level.add_warp({{3, 3}});
    level.place({Placed::Kind::door, {4, 4}, 2});
    level.place({Placed::Kind::arrow, {4, 4}, 0, Direction::left});
    level.apply({.name = level.name(),
                 .author = "Ёж",
                 .scenery = Scenery::snow,
                 .rules = {.food = 0, .goal = Goal::outlast},
                 .rivals = {formats::BotKind::hard, formats::BotKind::easy},
                 .par = formats::Par{9, 7},
                 .seed = 5});
    const LevelDraft draft{level, "my levels/a.snakelevel"};
    const std::string text = write_draft(draft);
    EXPECT_EQ(read_draft(text), draft);
    EXPECT_THROW(read_draft(text.substr(0, text.find("random"))), formats::InputError);
}

}  // namespace
}  // namespace snake::editor
