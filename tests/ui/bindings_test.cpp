#include "ui/bindings.hpp"

#include <gtest/gtest.h>

#include "stage/fake_keyboard.hpp"

namespace snake::ui {
namespace {

using formats::default_keys;

TEST(Bindings, SteerByPlaceOnAzerty) {
    EXPECT_EQ(action_of(default_keys, {Key::w, Key::z}), Action::up);
    EXPECT_EQ(action_of(default_keys, {Key::q, Key::a}), std::nullopt);
}

TEST(Bindings, BothThePlaceAndTheLetterOfPRestart) {
    EXPECT_EQ(action_of(default_keys, {Key::p, Key::none}), Action::restart);
    EXPECT_EQ(action_of(default_keys, {Key::r, Key::p}), Action::restart);
    EXPECT_EQ(action_of(default_keys, {Key::w, Key::p}), Action::up);
}

TEST(Bindings, APromptOnDvorakStillSaysP) {
    test::FakeKeyboard dvorak;
    dvorak.moved = {{Key::p, Key::r}, {Key::l, Key::p}};
    EXPECT_EQ(dvorak.label(Key::p), "L");
    EXPECT_EQ(dvorak.label(key_to_name(default_keys, Action::restart, dvorak)), "P");
}

TEST(Bindings, AnActionNeverLosesItsLastKey) {
    KeyMap keys = default_keys;
    EXPECT_EQ(rebind(keys, Action::up, 0, Key::up), std::nullopt);
    EXPECT_EQ(keys[0], (formats::KeyPair{Key::w, Key::none}));
    EXPECT_EQ(rebind(keys, Action::up, 0, Key::w), std::nullopt);
    EXPECT_EQ(rebind(keys, Action::up, 1, Key::w), Action::up);
    EXPECT_EQ(keys[0], (formats::KeyPair{Key::w, Key::none}));
}

TEST(Bindings, ASpareKeyGivesWayToThePlayersOwn) {
    KeyMap keys = default_keys;
    EXPECT_EQ(action_of(keys, {Key::b}), Action::boost);
    EXPECT_EQ(rebind(keys, Action::mute, 0, Key::b), std::nullopt);
    EXPECT_EQ(rebind(keys, Action::pause, 1, Key::keypad_8), std::nullopt);
    EXPECT_EQ(action_of(keys, {Key::b}), Action::mute);
    EXPECT_EQ(action_of(keys, {Key::keypad_8}), Action::pause);
    EXPECT_EQ(spare_key_for(keys, Action::boost), Key::none);
}

TEST(Bindings, RStartsOverUntilItOrTheActionIsBoundOtherwise) {
    const test::FakeKeyboard qwerty;
    KeyMap keys = default_keys;
    EXPECT_EQ(action_of(keys, {Key::r}), Action::start_over);
    EXPECT_EQ(key_to_name(keys, Action::start_over, qwerty), Key::r);

    EXPECT_EQ(rebind(keys, Action::start_over, 1, Key::t), std::nullopt);
    EXPECT_EQ(action_of(keys, {Key::r}), std::nullopt);
    EXPECT_EQ(key_to_name(keys, Action::start_over, qwerty), Key::t);
    rebind(keys, Action::start_over, 0, Key::t);
    EXPECT_EQ(keys, default_keys);

    EXPECT_EQ(rebind(keys, Action::rewind, 0, Key::r), std::nullopt);
    EXPECT_EQ(action_of(keys, {Key::r, Key::r}), Action::rewind);
    EXPECT_EQ(key_to_name(keys, Action::start_over, qwerty), Key::none);
}

TEST(Bindings, StartingOverFollowsTheLetterRWhereThatKeyIsFree) {
    test::FakeKeyboard dvorak;
    dvorak.moved = {{Key::p, Key::r}, {Key::r, Key::o}};
    EXPECT_EQ(action_of(default_keys, {Key::o, Key::r}), Action::start_over);
    EXPECT_EQ(key_to_name(default_keys, Action::start_over, dvorak), Key::o);

    test::FakeKeyboard colemak;
    colemak.moved = {{Key::p, Key::r}, {Key::r, Key::s}};
    EXPECT_EQ(key_to_name(default_keys, Action::start_over, colemak), Key::none);
}

TEST(Bindings, YStartsOverUnlessThePlayerHasBoundIt) {
    PadMap buttons = formats::default_buttons;
    EXPECT_EQ(action_of(buttons, PadButton::y, Phase::playing), Action::start_over);
    rebind(buttons, PadAction::up, PadButton::y);
    EXPECT_EQ(action_of(buttons, PadButton::y, Phase::playing), Action::up);
}

TEST(Bindings, BoostingWithCtrlAndSteeringLeftOnAzertyDoesNotQuit) {
    KeyMap keys = default_keys;
    const KeyPress press{.key = Key::a, .printed = Key::q, .control = true};
    EXPECT_EQ(window_shortcut(keys, press), WindowShortcut::quit);
    rebind(keys, Action::boost, 0, Key::left_control);
    EXPECT_EQ(window_shortcut(keys, press), std::nullopt);
}

TEST(Bindings, PadButtonsChangePlacesAndNoActionLosesOneThatItNeeds) {
    PadMap buttons = formats::default_buttons;
    EXPECT_EQ(rebind(buttons, PadAction::boost, PadButton::b), std::nullopt);
    EXPECT_EQ(action_at(buttons, PadButton::b), PadAction::boost);
    EXPECT_EQ(action_at(buttons, PadButton::right_shoulder), PadAction::go_on);

    const PadMap before = buttons;
    EXPECT_EQ(rebind(buttons, PadAction::left, PadButton::a), PadAction::pause);
    rebind(buttons, PadAction::pause, PadButton::a);
    rebind(buttons, PadAction::left, PadButton::x);
    EXPECT_EQ(action_at(buttons, PadButton::x), PadAction::left);
    rebind(buttons, PadAction::left, PadButton::x);
    EXPECT_EQ(buttons, before);
}

}  // namespace
}  // namespace snake::ui
