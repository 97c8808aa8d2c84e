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
                return us_label(letter);
            }
        }
        return us_label(key);
    }

    ui::Key key_printing(ui::Key letter) const override {
        return moved.contains(letter) ? moved.at(letter) : letter;
    }

    static std::string us_label(ui::Key key) {
        if (key >= ui::Key::a && key <= ui::Key::z) {
            return {static_cast<char>('A' + static_cast<int>(key) - static_cast<int>(ui::Key::a))};
        }
        return key == ui::Key::space ? "Space" : "Key " + std::to_string(static_cast<int>(key));
    }
};

}  // namespace snake::test
