#pragma once

#include <map>
#include <string>

#include "ui/input.hpp"

namespace snake::test {

/// A US keyboard, but for the letters in `moved`.
struct FakeKeyboard : ui::Keyboard {
    std::map<ui::Key, ui::Key> moved;  ///< From where a letter is on a US keyboard to where it is.

    std::string label(ui::Key key) const override {
        for (const auto& [letter, place] : moved) {
            if (place == key) {
                return formats::key_name(letter);
            }
        }
        return formats::key_name(key);
    }

    ui::Key key_printing(ui::Key letter) const override {
        return moved.contains(letter) ? moved.at(letter) : letter;
    }
};

}  // namespace snake::test
