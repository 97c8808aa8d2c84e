#include "ui/bindings.hpp"

#include <gtest/gtest.h>

#include "stage/fake_keyboard.hpp"

namespace snake::ui {
namespace {

constexpr auto key_q = Key{20};
constexpr auto key_r = Key{21};

TEST(Bindings, SteerByPlaceOnAzerty) {
    const Bindings bindings;
    EXPECT_EQ(bindings.action_of({Key::w, Key::z}), Action::up);
    EXPECT_EQ(bindings.action_of({key_q, Key::a}), std::nullopt);
}

TEST(Bindings, BothThePlaceAndTheLetterOfPRestart) {
    const Bindings bindings;
    EXPECT_EQ(bindings.action_of({Key::p, Key::none}), Action::restart);
    EXPECT_EQ(bindings.action_of({key_r, Key::p}), Action::restart);
    EXPECT_EQ(bindings.action_of({Key::w, Key::p}), Action::up);
}

TEST(Bindings, APromptOnDvorakStillSaysP) {
    test::FakeKeyboard dvorak;
    dvorak.moved = {{Key::p, key_r}, {Key{15}, Key::p}};
    EXPECT_EQ(dvorak.label(Key::p), "L");
    EXPECT_EQ(Bindings().label(Action::restart, dvorak), "P");
}

}  // namespace
}  // namespace snake::ui
