#include <set>

#include <gmock/gmock.h>

#include "screens/editor/toolbar.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {
namespace {

using ui::Key;
using ui::PadButton;

struct Editor : testing::Test, test::Player {
    Editor() { enter(); }

    void enter() { open({"levels.title", "levels.new"}); }
    bool shows(std::string_view key) { return find(context.text[key]).has_value(); }

    void tap(Key key) {
        press(key);
        send(ui::KeyRelease{key});
    }

    snake::Setup saved() {
        send(ui::KeyPress{.key = Key::s, .control = true});
        return storage::load_level(storage::level_files(context.levels_folder).at(0)).setup;
    }
};

TEST_F(Editor, AFastDragLeavesNoGapAndIsUndoneAsOne) {
    send(ui::Click{{200, 100}});
    send(ui::PointerMove{{440, 100}, true});
    send(ui::ClickRelease{{440, 100}});
    const std::vector<Cell> walls = saved().walls;
    ASSERT_GT(walls.size(), 10);
    EXPECT_EQ(walls.back().x - walls.front().x + 1, std::ssize(walls));
    send(ui::KeyPress{.key = Key::z, .control = true});
    EXPECT_THAT(saved().walls, testing::IsEmpty());
}

TEST_F(Editor, APadDrawsALineAndSaves) {
    press(PadButton::right_shoulder);
    press(PadButton::a);
    press(PadButton::down, 2);
    send(ui::PadRelease{ui::PadId{1}, PadButton::a});
    press(PadButton::start);
    press(PadButton::left, 3);
    press(PadButton::a);
    EXPECT_THAT(storage::load_level(storage::level_files(context.levels_folder).at(0)).setup.walls,
                testing::ElementsAre(Cell{12, 8}, Cell{12, 9}, Cell{12, 10}));
}

TEST_F(Editor, ABoardThatShrinksAndGrowsAgainLosesNothing) {
    tap(Key::space);
    press(Key::l);
    press(Key::down);
    press(Key::left, 14);
    press(Key::right, 15);
    press(Key::escape);
    EXPECT_EQ(saved().rules.board.width, 25);
    EXPECT_EQ(saved().walls.size(), 1);
}

TEST_F(Editor, ATrialIsOneKeyAwayAndLeavesTheRoundAlone) {
    press(Key::t);
    press(Key::space);
    wait(std::chrono::seconds(5));
    EXPECT_TRUE(shows("card.over"));
    EXPECT_EQ(state().steps, 0);
    press(Key::t);
    EXPECT_TRUE(shows("editor_hint.wall"));
}

TEST_F(Editor, AFailedSaveKeepsTheWork) {
    storage::write_atomically(context.levels_folder, "a file where the folder should be");
    tap(Key::space);
    press(Key::escape);
    click(context.text["editor_leave.save"]);
    EXPECT_THAT(texts(), testing::Contains(testing::StartsWith("Not saved;")));
    std::filesystem::remove(context.levels_folder);
    EXPECT_EQ(saved().walls.size(), 1);
    wait(std::chrono::seconds(4));
    EXPECT_THAT(texts(), testing::Not(testing::Contains(testing::StartsWith("Not saved;"))));
}

TEST_F(Editor, ADraftIsOfferedUntilItIsTakenOrDiscarded) {
    tap(Key::space);
    relaunch();
    EXPECT_THAT(storage::level_files(context.levels_folder), testing::IsEmpty());
    enter();
    press(Key::escape);
    click(context.text["levels.new"]);
    click(context.text["editor_draft.restore"]);
    EXPECT_EQ(saved().walls.size(), 1);
    tap(Key::del);
    press(Key::escape);
    click(context.text["editor_leave.discard"]);
    click(context.text["levels.new"]);
    EXPECT_FALSE(shows("editor_draft.title"));
}

TEST_F(Editor, CountsCellsFromZeroAndShowsARectanglesSize) {
    press(Key::left, 12);
    press(Key::up, 8);
    EXPECT_THAT(texts(), testing::Contains(testing::StartsWith("0,0 ")));
    press(Key::r);
    tap(Key::space);
    press(Key::right, 3);
    press(Key::down, 2);
    EXPECT_THAT(texts(), testing::Contains("4×3"));
    tap(Key::space);
    EXPECT_EQ(saved().walls.size(), 10);
}

TEST_F(Editor, AKeyThatToolsShareGoesThroughThem) {
    for (const char* name : {"Key 1", "Key 2", "Key 3", "Key 1"}) {
        press(Key::k);
        EXPECT_THAT(texts(), testing::Contains(name));
    }
}

TEST_F(Editor, APadPaintsABlockWithAThingFromThePalette) {
    press(PadButton::start);
    press(PadButton::up);
    press(PadButton::right);
    press(PadButton::a);
    press(PadButton::x, 2);
    EXPECT_THAT(texts(), testing::Contains("Filled rectangle: Room"));
    press(PadButton::a);
    press(PadButton::down, 2);
    send(ui::PadRelease{ui::PadId{1}, PadButton::a});
    EXPECT_EQ(saved().placed.size(), 3);
    EXPECT_EQ(saved().rules.goal, Goal::fill);
}

TEST(EditorToolbar, TheFocusCanReachEveryButton) {
    std::set<EditorCommand> reached;
    for (std::vector frontier{EditorCommand::leave}; !frontier.empty();) {
        const EditorCommand from = frontier.back();
        frontier.pop_back();
        if (reached.insert(from).second) {
            for (const Direction way : directions) {
                frontier.push_back(button_towards(from, way));
            }
        }
    }
    EXPECT_EQ(reached.size(), editor_buttons.size());
}

TEST_F(Editor, AFlawIsSaidWithItsCellAndStopsASave) {
    press(Key::o);
    tap(Key::space);
    EXPECT_THAT(texts(), testing::Contains("The door on 12,8 has no key."));
    send(ui::KeyPress{.key = Key::s, .control = true});
    EXPECT_THAT(storage::level_files(context.levels_folder), testing::IsEmpty());
}

TEST_F(Editor, AGoalBringsWhatItNeedsAndForgetsNothingOnTheWay) {
    press(Key::l);
    click("Goal");
    press(Key::down, 2);
    press(Key::right, 4);
    press(Key::up);
    press(Key::right, 6);
    press(Key::escape);
    EXPECT_EQ(saved().rules.target, 4);

    press(Key::l);
    click("Goal");
    press(Key::down);
    press(Key::left);
    press(Key::down, 2);
    press(Key::right);
    press(Key::escape);
    EXPECT_EQ(saved().rules.target, 0);
    EXPECT_THAT(formats::rivals_of(saved()), testing::ElementsAre(formats::BotKind::hard));
    press(Key::t);
    press(Key::space);
    wait(std::chrono::seconds(9));
    EXPECT_TRUE(shows("card.over"));
}

TEST_F(Editor, TheGalleryChoosesTheLevelsModesAndNotThePlayers) {
    press(Key::l);
    click("Rules");
    click("Modes");
    click("Fog");
    click("OK");
    press(Key::escape);
    EXPECT_EQ(saved().rules.modes, Modes{Mode::fog});
    EXPECT_FALSE(settings.modes.any());
    EXPECT_FALSE(settings.match.modes.any());
}

/// One food, seven steps ahead of the start.
struct EditedPuzzle : Editor {
    EditedPuzzle() {
        send(ui::KeyPress{eight});
        tap(Key::space);
        press(Key::l);
        click("Goal");
        click("Puzzle");
        press(Key::escape);
    }

    static constexpr auto eight = static_cast<Key>(static_cast<int>(Key::one) + 7);
};

TEST_F(EditedPuzzle, AnEditAfterTheParIsWarnedOfUntilItIsSetAgain) {
    const auto warns = testing::Contains(context.text["editor.old_par"]);
    press(Key::q);
    press(Key::q);
    press(Key::up);
    tap(Key::space);
    EXPECT_THAT(texts(), warns);
    press(Key::q);
    press(Key::q);
    saved();
    EXPECT_THAT(texts(), testing::Not(warns));
}

TEST_F(EditedPuzzle, TheSolverOffersThePar) {
    press(Key::q);
    EXPECT_THAT(texts(), testing::Contains("Fewest steps: 7"));
    press(Key::q);
    saved();
    EXPECT_EQ(storage::load_level(storage::level_files(context.levels_folder).at(0)).par,
              (formats::Par{7, 7}));
    EXPECT_THAT(texts(), testing::Contains("Fewest steps: 7"));
    press(Key::up);
    tap(Key::space);
    EXPECT_THAT(texts(), testing::Not(testing::Contains(testing::StartsWith("Fewest"))));
}

TEST_F(EditedPuzzle, ASlowSolverIsStoppedByItsButtonOrByAnEdit) {
    host.is_slow = true;
    press(Key::q);
    EXPECT_TRUE(shows("editor_solver.searching"));
    press(Key::q);
    EXPECT_FALSE(shows("editor_solver.searching"));
    press(Key::q);
    press(Key::up);
    tap(Key::space);
    host.finish_slow_jobs();
    settle();
    EXPECT_FALSE(shows("editor_solver.searching"));
    EXPECT_THAT(texts(), testing::Not(testing::Contains(testing::StartsWith("Fewest"))));
}

TEST(EditorWords, AreNeverCutShortInTheSmallestWindow) {
    for (const std::string& language : ui::languages()) {
        test::Player player({}, language);
        player.settings.access.large_text = true;
        player.open({"levels.title", "levels.new"});
        const auto press_and_read = [&player](Key key) {
            player.press(key);
            EXPECT_THAT(player.texts(), testing::Each(testing::Not(testing::EndsWith("…"))));
        };
        press_and_read(Key::space);
        press_and_read(Key::tab);
        for (std::size_t button = 0; button < editor_buttons.size(); ++button) {
            const gfx::Rect place = lay_out_toolbar(player.canvas()).at(button);
            player.send(ui::PointerMove{place.centre()});
            EXPECT_THAT(player.texts(), testing::Each(testing::Not(testing::EndsWith("…"))));
        }
        for (const Key key : {Key::x, Key::t, Key::t, Key::l, Key::down, Key::up, Key::up, Key::up,
                              Key::escape, Key::escape}) {
            press_and_read(key);
        }
    }
}

struct RenamedLevel : Editor {
    RenamedLevel() {
        saved();
        press(Key::l);
        press(Key::enter);
        send(ui::TextInput{"Second"});
        press(Key::enter);
        press(Key::escape);
    }

    std::vector<std::string> names() {
        std::vector<std::string> found;
        for (const auto& file : storage::level_files(context.levels_folder)) {
            found.push_back(storage::load_level(file).setup.level_name);
        }
        return found;
    }
};

TEST_F(RenamedLevel, IsNotSavedUnaskedAndEnterKeepsBoth) {
    saved();
    EXPECT_THAT(names(), testing::ElementsAre("My level"));
    press(Key::enter);
    EXPECT_THAT(names(), testing::ElementsAre("My level", "Second"));
    saved();
    EXPECT_FALSE(shows("editor_save.title"));
    EXPECT_EQ(names().size(), 2U);
}

TEST_F(RenamedLevel, TheQuestionHasRoomForTheLongestNames) {
    press(Key::l);
    press(Key::enter);
    send(ui::TextInput{std::string(formats::max_level_name, 'W')});
    press(Key::enter);
    press(Key::escape);
    saved();
    int text_ends = 0;
    for (const gfx::SceneItem& item : scene().items) {
        const auto* label = std::get_if<gfx::Label>(&item.shape);
        if (label != nullptr && label->text.ends_with("W”.")) {
            text_ends = item.bounds.bottom();
        }
    }
    EXPECT_GT(text_ends, 0);
    EXPECT_LT(text_ends, find(context.text["editor_save.new"]).value().y - 8);
}

TEST_F(RenamedLevel, CanReplaceTheOriginalOnLeaving) {
    press(Key::escape);
    click("Save and leave");
    click("Replace the old level");
    EXPECT_THAT(names(), testing::ElementsAre("Second"));
    EXPECT_TRUE(shows("levels.title"));
}

TEST_F(RenamedLevel, SaveAsNeverWritesOverALevel) {
    send(ui::KeyPress{.key = Key::s, .control = true, .shift = true});
    send(ui::TextInput{"My level"});
    press(Key::enter);
    press(Key::l);
    click("Save as a new level");
    send(ui::TextInput{"Third"});
    press(Key::enter);
    EXPECT_THAT(names(), testing::ElementsAre("My level", "My level", "Third"));
}

}  // namespace
}  // namespace snake::screens
