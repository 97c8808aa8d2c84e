#pragma once

#include <functional>
#include <optional>

#include <gtest/gtest.h>

#include "desktop/camera.hpp"
#include "desktop/state_line.hpp"

namespace snake::desktop {

/// The game in its window, and the log that it writes.
struct Game {
    Game(const Desktop& desktop, Command command);

    TempFolder folder;
    LogReader log;
    Process process;
    AppWindow window;
    Camera camera;
};

/// Plays the real game with real keys. Every test ends by closing the window and requiring a clean
/// exit, so a crash or a sanitizer's finding fails it.
///
/// A stall of a busy machine rightly pauses the game, so whatever expects play resumes it.
class Player : public testing::Test {
protected:
    using Condition = std::function<bool(const StateLine&)>;

    /// Returns the first line of the log, once the first picture is up. A game that is running
    /// is closed first, and the new one finds its data folder.
    StateLine launch(const Arguments& flags = {}, const Environment& environment = {});
    void close();

    /// Ends the game with no warning.
    void kill() { game_.reset(); }

    void TearDown() override { close(); }

    Game& game() { return *game_; }

    StateLine next_line();

    /// Reads on to the first line that meets `condition`, resuming after any pause.
    StateLine play_until(const Condition& condition);
    StateLine play_until(const std::string& phase);
    StateLine play_to_step(int step);

    /// Presses Space, and waits until the snake has moved.
    StateLine start();

    /// Presses `key`, and waits until the snake has turned.
    StateLine steer(Key key, const std::string& heading);

    StateLine pause();

    /// Waits until the window shows a settled picture with something in it.
    Picture still_picture();

    /// Presses each in turn.
    void press(std::initializer_list<Key> keys) const;

    void click(Point in_window, Button button = Button::left);

    /// Until the settings file holds this text. A signal to close can overtake a key on Wayland.
    void wait_for_setting(const std::string& text) const;

    Desktop desktop;
    TempFolder data_folder;
    Arguments launcher;  ///< A program that the game is started through.

private:
    std::unique_ptr<Game> game_;
};

/// A board on which a snake that is left alone dies at the third step.
inline const Arguments short_round{"--board", "6x6", "--edges", "walls"};

Arguments operator+(Arguments first, const Arguments& second);

}  // namespace snake::desktop
