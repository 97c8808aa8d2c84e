#pragma once

#include "screens/editor/toolbar.hpp"
#include "screens/player.hpp"

namespace snake::test {

enum class Device : std::uint8_t { keyboard, mouse, pad };

/// Works the game with one device alone, going by what is on the screen.
/// Throws `std::runtime_error` if it cannot do what it is asked.
class Hand {
public:
    Hand(Player& player, Device device) : player_(player), device_(device) {}

    /// Opens the menu and chooses the items with these catalogue keys.
    void open(std::initializer_list<std::string_view> keys);
    void choose(std::string_view key) { choose_text(player_.context.text[key]); }
    void choose_text(const std::string& text);
    void tick(std::string_view key);  ///< The box of a chip.
    void confirm_here();              ///< Chooses the item in focus, which may have no text.
    void back();

    /// Ends a menu's motion, as a frame with reduced motion does, and leaves the clock alone.
    void rest();

    /// Does what a card asks: starts, resumes or plays again.
    void play();

    /// Only the digits and small letters of ASCII, with '.' and ':'.
    void type(std::string_view text);

    /// Presses one of the level editor's buttons.
    void press_tool(screens::EditorCommand command);

private:
    void walk_to(const std::string& text);
    void move(Direction way);
    void confirm();
    std::optional<gfx::Rect> focus();

    Player& player_;
    Device device_;
};

}  // namespace snake::test
