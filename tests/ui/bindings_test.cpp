#include "ui/bindings.hpp"

#include <gtest/gtest.h>

#include "stage/fake_keyboard.hpp"

namespace snake::ui {
namespace {

using formats::default_keys;

constexpr auto key_l = Key{15};
constexpr auto key_q = Key{20};
constexpr auto key_r = Key{21};

TEST(Bindings, SteerByPlaceOnAzerty) {
    EXPECT_EQ(action_of(default_keys, {Key::w, Key::z}), Action::up);
    EXPECT_EQ(action_of(default_keys, {key_q, Key::a}), std::nullopt);
}

TEST(Bindings, BothThePlaceAndTheLetterOfPRestart) {
    EXPECT_EQ(action_of(default_keys, {Key::p, Key::none}), Action::restart);
    EXPECT_EQ(action_of(default_keys, {key_r, Key::p}), Action::restart);
    EXPECT_EQ(action_of(default_keys, {Key::w, Key::p}), Action::up);
}

TEST(Bindings, APromptOnDvorakStillSaysP) {
    test::FakeKeyboard dvorak;
    dvorak.moved = {{Key::p, key_r}, {key_l, Key::p}};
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

}  // namespace
}  // namespace snake::ui
