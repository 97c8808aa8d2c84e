#include <fstream>

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "screens/highlight.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;
using ui::PadButton;

constexpr auto keypad_8 = Key{96};

/// The topmost.
gfx::SceneItem label_item(Player& player, const std::string& text) {
    std::optional<gfx::SceneItem> found;
    for (const gfx::SceneItem& item : player.scene().items) {
        const auto* label = std::get_if<gfx::Label>(&item.shape);
        found = label != nullptr && label->text == text ? item : found;
    }
    return found.value();
}

TEST(Menu, EveryWayOfOpeningItPausesAndResumePlaysOn) {
    for (const ui::Input& input : std::initializer_list<ui::Input>{
             ui::KeyPress{Key::escape}, ui::RightClick{{50, 90}}, ui::Click{{615, 20}},
             ui::PadPress{{}, PadButton::start}}) {
        Player player;
        player.press(Key::space);
        player.send(input);
        EXPECT_EQ(player.state().phase, Phase::paused);
        EXPECT_THAT(player.texts(), IsSupersetOf({"Resume", "Start over", "New game", "Settings",
                                                  "Help", "About", "Quit"}));
        player.press(Key::enter);
        EXPECT_EQ(player.state().phase, Phase::playing);
    }
}

TEST(Menu, ARightClickOpensItAtThePointerButInsideTheWindow) {
    Player player;
    player.send(ui::RightClick{{30, 60}});
    player.wait(120ms);
    EXPECT_TRUE((gfx::Rect{30, 60, 120, 50}.contains(player.find("Menu").value().centre())));
    player.press(Key::escape);
    player.send(ui::RightClick{{639, 479}});
    player.click("Quit");
    EXPECT_TRUE(player.game->wants_to_quit());
}

TEST(Menu, RestartSetsUpAFreshRoundButIsNotOfferedInAMatch) {
    Player player;
    player.press(Key::space);
    player.wait(300ms);
    player.open({"menu.restart"});
    EXPECT_EQ(player.state().phase, Phase::ready);
    EXPECT_EQ(player.state().steps, 0);
    player.open({"versus.title", "common.play"});
    player.open({});
    EXPECT_FALSE(player.find("Start over"));
}

TEST(Menu, SlidesAndFadesInAndThenRests) {
    Player player;
    player.press(Key::escape);
    const gfx::SceneItem first = label_item(player, "Menu");
    EXPECT_TRUE(player.game->animating());
    player.wait(120ms);
    const gfx::SceneItem last = label_item(player, "Menu");
    EXPECT_FALSE(player.game->animating());
    EXPECT_GT(first.bounds.y, last.bounds.y);
    EXPECT_LT(first.opacity, last.opacity);
    EXPECT_EQ(last.opacity, gfx::opaque);
}

TEST(Menu, TheFocusGlidesAndAKeyDoesNotWaitForIt) {
    Player player;
    player.press(Key::escape);
    player.wait(120ms);
    const gfx::Rect from = test::highlight_in(player).value();
    player.press(Key::right);
    player.wait(40ms);
    const gfx::Rect between = test::highlight_in(player).value();
    EXPECT_TRUE(player.game->animating());
    player.wait(80ms);
    EXPECT_LT(from.x, between.x);
    EXPECT_LT(between.x, test::highlight_in(player).value().x);
    EXPECT_FALSE(player.game->animating());
    player.press(Key::right, 4);
    player.press(Key::enter);
    EXPECT_TRUE(player.find("Best today"));
}

TEST(Menu, NothingMovesWithReducedMotion) {
    Player player;
    player.settings.access.reduced_motion = true;
    player.press(Key::escape);
    EXPECT_EQ(label_item(player, "Menu").opacity, gfx::opaque);
    for (const Key key : {Key::enter, Key::right, Key::down, Key::enter, Key::escape}) {
        player.press(key);
        EXPECT_FALSE(player.game->animating());
    }
}

TEST(Menu, RowsCloseUpRatherThanScroll) {
    for (const auto& [way, last] : {std::pair{"versus.title", "Play"}, {"menu.new_game", "Play"}}) {
        Player player;
        player.settings.access.large_text = true;
        player.open({way});
        player.send(ui::Wheel{-9});
        const auto at_the_top = player.find(last);
        player.send(ui::Wheel{9});
        EXPECT_EQ(player.find(last).value(), at_the_top) << way;
    }
}

TEST(Menu, ASavedRoundsScoreIsWholeWithLargerText) {
    Player player({.board = {256, 2}, .food = 500});
    player.settings.access.large_text = true;
    player.press(Key::space);
    player.wait(12s);
    const int score = player.state().snakes[0].score;
    ASSERT_GT(score, 999);
    player.open({"saves.title", "saves.save_as", "common.ok"});
    EXPECT_TRUE(player.find(fmt::format("{} points", score)));
}

TEST(Drop, AnUnrelatedFileIsNotTakenForASkin) {
    Player player;
    const auto file = player.folder.path() / "letter.pdf";
    std::ofstream(file) << "Dear snake";
    player.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_THAT(player.texts(), Contains("That file is not a level, a pack, a replay or a skin."));
    EXPECT_EQ(player.settings, formats::Settings{});

    std::ofstream(player.folder.path() / "Skin.toml") << "version = 1";
    player.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_EQ(player.settings.skin, formats::to_utf8(file));
}

TEST(Menu, AHeldKeyMovesTheFocusButNeverChoosesOrCloses) {
    Player player;
    player.press(Key::escape);
    for (const Key key : {Key::escape, Key::up, Key::right, Key::right, Key::right, Key::right,
                          Key::right, Key::right, Key::right, Key::enter}) {
        player.send(ui::KeyPress{key, Key::none, true});
    }
    EXPECT_FALSE(player.game->wants_to_quit());
    player.press(Key::enter);
    EXPECT_TRUE(player.game->wants_to_quit());
}

TEST(Menu, ASliderFollowsArrowsClicksAndDrags) {
    Player player;
    player.open({"menu.settings", "sound.title"});
    player.press(Key::right, 9);
    EXPECT_EQ(player.settings.sound.effects, 100);
    const gfx::Rect value = player.find("50%").value();
    player.send(ui::Click{{value.right() + 10, value.centre().y}});
    EXPECT_EQ(player.settings.sound.music, 55);
    player.send(ui::Click{{value.x - 60, value.centre().y}});
    player.send(ui::PointerMove{{0, 0}, true});
    EXPECT_EQ(player.settings.sound.music, 0);
}

TEST(CustomRound, ChangesStartANewRoundAndNeverAlterTheRunningOne) {
    Player player;
    player.press(Key::space);
    player.wait(300ms);
    player.open({"menu.new_game", "custom.title"});
    const State running = player.state();
    player.press(Key::left, 40);
    player.press(Key::down, 2);
    player.press(Key::right);
    player.press(Key::down);
    player.press(Key::right, 3);
    player.press(Key::down);
    player.press(Key::left);
    EXPECT_EQ(player.state(), running);

    player.click("Play");
    EXPECT_EQ(player.state().rules, (Rules{{2, 24}, Edges::walls, 2, Direction::right, 70}));
    EXPECT_EQ(player.state().steps, 0);
}

TEST(Keys, AKeyIsBoundByPressingItAndPromptsFollow) {
    Player player;
    player.open({"menu.settings", "keys.title"});
    player.click("Space");
    player.press(keypad_8);
    player.press(Key::escape, 3);
    EXPECT_THAT(player.texts(), Contains("Keypad 8"));
    player.press(Key::space);
    EXPECT_EQ(player.state().phase, Phase::ready);
    player.press(keypad_8);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(Keys, ADuplicateIsRefusedWithTheNameOfItsAction) {
    Player player;
    player.open({"menu.settings", "keys.title"});
    player.click("W");
    player.press(Key::m);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("M is already used for “Mute”")));
    EXPECT_EQ(player.settings, formats::Settings{});
}

TEST(Keys, AltIsBoundAsItComesUpUnlessItWasHalfOfAShortcut) {
    Player player;
    player.open({"menu.settings", "keys.title"});
    player.click("Space");
    player.send(ui::KeyPress{.key = Key::left_alt, .alt = true});
    player.send(ui::KeyPress{.key = Key::enter, .alt = true});
    player.send(ui::KeyRelease{Key::enter});
    player.send(ui::KeyRelease{Key::left_alt});
    EXPECT_TRUE(player.settings.window.full_screen);
    EXPECT_EQ(player.settings.keys, formats::default_keys);

    player.send(ui::KeyPress{.key = Key::left_alt, .alt = true});
    player.send(ui::KeyRelease{Key::left_alt});
    EXPECT_EQ(ui::bound_action(player.settings.keys, Key::left_alt), ui::Action::pause);
}

TEST(Keys, MenuKeysStayFixedAndResetRestoresAll) {
    Player player;
    player.open({"menu.settings", "keys.title"});
    player.click(player.keyboard.label(Key::f11));
    player.press(Key::enter);
    player.press(Key::enter);
    player.press(Key::escape);
    EXPECT_FALSE(player.settings.window.full_screen);
    EXPECT_NE(player.settings.keys, formats::default_keys);
    player.click("Reset all keys");
    EXPECT_EQ(player.settings.keys, formats::default_keys);
}

TEST(Pad, PlaysAndUnpluggingTheOneInUsePauses) {
    Player player;
    player.press(PadButton::a);
    player.press(PadButton::up);
    player.press(PadButton::right_shoulder);
    player.wait(100ms);
    EXPECT_EQ(player.state().snakes[0].head(), (Cell{17, 10}));
    player.send(ui::PadRemoved{ui::PadId{2}});
    EXPECT_EQ(player.state().phase, Phase::playing);
    player.press(PadButton::a);
    EXPECT_THAT(player.texts(), Contains("A"));
    player.press(PadButton::a);
    player.send(ui::PadRemoved{ui::PadId{1}});
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_THAT(player.texts(), Contains("Space"));
}

TEST(Mouse, StartsAndSteers) {
    Player player;
    player.send(ui::Click{{320, 100}});
    player.send(ui::Click{{320, 100}});
    player.wait(100ms);
    EXPECT_EQ(player.state().snakes[0].heading, Direction::up);
}

TEST(Skins, TheFocusedOneIsShownAndStaysOnlyIfChosen) {
    Player player;
    player.open({"menu.settings", "skin.title"});
    player.press(Key::right);
    EXPECT_EQ(player.skins.shown, "midnight");
    player.press(Key::escape);
    EXPECT_EQ(player.skins.shown, "meadow");
    EXPECT_EQ(player.settings.skin, formats::default_skin);
}

TEST(Skins, ABrokenOneIsNamedAndTheOldOneStays) {
    Player player;
    player.send(ui::FileDrop{"retro"});
    player.open({"menu.settings", "skin.title"});
    player.click("Broken");
    EXPECT_THAT(player.texts(), Contains("The skin cannot be used. broken/body.png is no picture"));
    EXPECT_EQ(player.settings.skin, "retro");
    player.wait(9s);
    EXPECT_THAT(player.texts(),
                Not(Contains("The skin cannot be used. broken/body.png is no picture")));
    EXPECT_EQ(player.game->next_change(), std::nullopt);
}

TEST(Language, SwitchesAtOnceAndBackToTheSystems) {
    Player player({}, "ru");
    player.open({"menu.settings", "language.title"});
    EXPECT_EQ(player.settings.language, "en");
    EXPECT_THAT(player.texts(), Contains("Settings"));
    player.press(Key::left);
    EXPECT_EQ(player.settings.language, "system");
    EXPECT_THAT(player.texts(), Contains("Настройки"));
}

TEST(Sound, FollowsTheRoundAndMMutes) {
    Player player({.board = {6, 4}, .edges = Edges::walls, .food = 21});
    EXPECT_FALSE(player.game->wants_music());
    player.press(Key::down);
    EXPECT_TRUE(player.game->wants_music());
    player.wait(1s);
    EXPECT_THAT(player.host.sounds,
                testing::ElementsAre(ui::Sound::turn, ui::Sound::eat, ui::Sound::crash));
    EXPECT_FALSE(player.game->wants_music());
    player.press(Key::m);
    EXPECT_TRUE(player.settings.sound.muted);
}

TEST(Access, TwoButtonsTurnFromTheLastQueuedTurn) {
    Player player;
    player.settings.access.two_button_steering = true;
    player.press(Key::left, 2);
    player.press(Key::down);
    player.wait(300ms);
    EXPECT_EQ(player.state().snakes[0].head(), (Cell{15, 11}));
}

TEST(Access, TheCountdownHoldsTheRoundAndCanBeCalledOff) {
    Player player;
    player.settings.access.countdown = true;
    player.press(Key::space, 3);
    player.wait(700ms);
    EXPECT_THAT(player.texts(), Contains("2"));
    player.send(ui::FocusLost{});
    player.wait(3s);
    player.press(Key::space);
    player.wait(1790ms);
    EXPECT_EQ(player.state().phase, Phase::paused);
    player.wait(110ms);
    EXPECT_EQ(player.state().steps, 1);
}

TEST(Access, StepByStepMovesOnlyOnAPressAndMarksTheRound) {
    Player player({.board = {6, 6}, .edges = Edges::walls});
    player.settings.access.step_by_step = true;
    player.press(Key::right);
    player.press(Key::left);
    player.wait(2s);
    EXPECT_EQ(player.state().steps, 1);
    EXPECT_FALSE(player.game->animating());
    player.press(Key::space);
    player.settings.access.step_by_step = false;
    player.press(Key::space);
    player.wait(3s);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("Assisted")));
}

}  // namespace
}  // namespace snake::screens
