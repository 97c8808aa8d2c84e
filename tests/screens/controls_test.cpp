#include <gmock/gmock.h>

#include "screens/play/current_round.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using ui::Key;
using ui::PadButton;

struct Controls : testing::Test, test::Player {
    bool boosts() { return round().runner().boosting(); }

    void tap(Key key) {
        press(key);
        send(ui::KeyRelease{key});
    }
};

TEST_F(Controls, TheKeypadSteersAndMovesInMenus) {
    press(Key::keypad_8);
    wait(100ms);
    EXPECT_EQ(state().snakes[0].heading, Direction::up);
    press(Key::escape);
    press(Key::keypad_2);
    press(Key::keypad_4, 2);
    press(Key::keypad_enter);
    EXPECT_TRUE(find(context.text["totals.played"]));
}

TEST_F(Controls, AltEnterIsFullScreenAndChoosesNothing) {
    press(Key::space);
    press(Key::escape);
    send(ui::KeyPress{.key = Key::enter, .alt = true});
    send(ui::KeyPress{.key = Key::enter, .repeat = true, .alt = true});
    EXPECT_TRUE(settings.window.full_screen);
    EXPECT_TRUE(find("Resume"));
}

TEST_F(Controls, CtrlQQuitsEvenFromAPromptButAltGrQDoesNot) {
    open({"menu.settings", "name_prompt.player"});
    send(ui::KeyPress{.key = Key::q, .control = true, .alt = true});
    EXPECT_FALSE(game->wants_to_quit());
    send(ui::KeyPress{.key = Key::q, .control = true});
    EXPECT_TRUE(game->wants_to_quit());
}

TEST_F(Controls, BoostAsAToggleLastsUntilTheNextPress) {
    press(Key::space);
    tap(Key::b);
    EXPECT_FALSE(boosts());
    settings.access.boost_toggle = true;
    tap(Key::escape);
    click("Resume");
    tap(Key::b);
    EXPECT_TRUE(boosts());
    tap(Key::left_shift);
    EXPECT_FALSE(boosts());
}

TEST_F(Controls, APadsButtonsAreReboundWithThePadAndNamedInPrompts) {
    open({"menu.settings", "gamepad.title"});
    press(PadButton::a);
    press(PadButton::x);  // Start and pause
    press(PadButton::down, 4);
    press(PadButton::a);
    press(PadButton::y);  // Up
    press(PadButton::b, 3);
    EXPECT_TRUE(find("X"));
    press(PadButton::a);
    EXPECT_EQ(state().phase, Phase::ready);
    press(PadButton::x);
    press(PadButton::y);
    wait(100ms);
    EXPECT_EQ(state().snakes[0].heading, Direction::up);
}

TEST_F(Controls, ACompositionShowsInTheFieldAndKeepsItsKeys) {
    open({"menu.settings", "name_prompt.player"});
    send(ui::TextInput{"小"});
    send(ui::Composition{"she"});
    const gfx::Rect shown = find("小she").value();
    const gfx::Rect field = game->text_field().value();
    EXPECT_TRUE(field.contains(shown.centre()));
    EXPECT_GT(field.x, shown.x) << "the candidates stand by what is being composed";
    press(Key::backspace);
    press(Key::enter);
    send(ui::TextInput{"蛇"});
    press(Key::enter);
    EXPECT_EQ(settings.name, "小蛇");
}

TEST_F(Controls, EndRightOrAClickAddsToANameInPlaceOfReplacingIt) {
    settings.name = "Ada";
    open({"menu.settings", "name_prompt.player"});
    for (const Key key : {Key::end, Key::right, Key::none}) {
        if (key == Key::none) {
            send(ui::Click{game->text_field().value().centre()});
        } else {
            press(key);
        }
        send(ui::TextInput{"!"});
        press(Key::enter);
        click(context.text["name_prompt.player"]);
    }
    EXPECT_EQ(settings.name, "Ada!!!");
}

TEST_F(Controls, DownShowsWhatLiesBelowAMenusLastButton) {
    stage.accessibility.large_text = settings.access.large_text = true;
    archive.finish({Recording({})}, {.steps = 1}, {});
    open({"scores.title"});
    press(Key::enter);
    click(context.text["scores.progress"]);
    EXPECT_FALSE(find("Longest snake"));
    press(Key::down);
    EXPECT_TRUE(find("Longest snake"));
}

TEST_F(Controls, TheDisplayStaysAwakeOnlyWhileARoundRuns) {
    EXPECT_FALSE(game->keeps_display_awake());
    press(PadButton::a);
    wait(200ms);
    EXPECT_TRUE(game->keeps_display_awake());
    press(PadButton::a);
    EXPECT_FALSE(game->keeps_display_awake());
}

}  // namespace
}  // namespace snake::screens
