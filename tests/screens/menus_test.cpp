#include <gmock/gmock.h>

#include "screens/player.hpp"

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

TEST(Menu, EveryWayOfOpeningItPausesAndResumePlaysOn) {
    for (const ui::Input& input : std::initializer_list<ui::Input>{
             ui::KeyPress{Key::escape}, ui::RightClick{{50, 90}}, ui::Click{{615, 20}},
             ui::PadPress{{}, PadButton::start}}) {
        Player player;
        player.press(Key::space);
        player.send(input);
        EXPECT_EQ(player.state().phase, Phase::paused);
        EXPECT_THAT(player.texts(),
                    IsSupersetOf({"Resume", "New game", "Settings", "Help", "About", "Quit"}));
        player.press(Key::enter);
        EXPECT_EQ(player.state().phase, Phase::playing);
    }
}

TEST(Menu, ARightClickOpensItAtThePointerButInsideTheWindow) {
    Player player;
    player.send(ui::RightClick{{30, 60}});
    EXPECT_TRUE((gfx::Rect{30, 60, 120, 50}.contains(player.find("Menu").value().centre())));
    player.press(Key::escape);
    player.send(ui::RightClick{{639, 479}});
    player.click("Quit");
    EXPECT_TRUE(player.game->wants_to_quit());
}

TEST(Menu, KeyboardPadAndMouseMakeTheSameChoice) {
    Player keys;
    for (const Key key :
         {Key::escape, Key::down, Key::enter, Key::down, Key::right, Key::right, Key::enter}) {
        keys.press(key);
    }
    Player pad;
    for (const PadButton button : {PadButton::start, PadButton::down, PadButton::a, PadButton::down,
                                   PadButton::right, PadButton::right, PadButton::a}) {
        pad.press(button);
    }
    Player mouse;
    mouse.send(ui::Click{{615, 20}});
    mouse.click("New game");
    mouse.click("Garden");
    for (const Player* player : {&keys, &pad, &mouse}) {
        EXPECT_EQ(player->state().rules, find_preset("garden"));
        EXPECT_EQ(player->state().phase, Phase::ready);
        EXPECT_EQ(player->settings.preset, "garden");
    }
}

TEST(Menu, AHeldKeyMovesTheFocusButNeverChoosesOrCloses) {
    Player player;
    player.press(Key::escape);
    for (const Key key : {Key::escape, Key::up, Key::enter}) {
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

    player.click("Start");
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
    EXPECT_EQ(player.settings.skin, "meadow");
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
