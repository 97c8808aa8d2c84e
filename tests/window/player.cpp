#include "window/player.hpp"

#include <fstream>
#include <iterator>
#include <utility>

#include <gmock/gmock.h>

#include "desktop/compositor.hpp"
#include "desktop/game_command.hpp"

namespace snake::desktop {
namespace {

using namespace std::chrono_literals;

/// The working folder is empty, so the game must bring along all that it needs.
Command logging_in(const TempFolder& folder, Command command) {
    command.arguments = command.arguments + Arguments{"--log", folder.path() / "round.log"};
    command.folder = folder.path();
    return command;
}

}  // namespace

void Player::wait_for_setting(const std::string& text) const {
    wait_for(text, [&] {
        std::ifstream file(data_folder.path() / "settings.toml");
        const std::string stored(std::istreambuf_iterator<char>(file), {});
        return stored.find(text) != std::string::npos;
    });
}

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Game::Game(const Desktop& desktop, Command command)
    : log(folder.path() / "round.log"),
      process(desktop.host(logging_in(folder, std::move(command)))),
      window(desktop, process),
      camera(window) {}

StateLine Player::launch(const Arguments& flags, const Environment& environment) {
    close();
    if (const Compositor* compositor = desktop.compositor()) {
        compositor->wait_until_empty();
    }
    Command command = game_command(flags + Arguments{"--data-dir", data_folder.path()});
    command.arguments = launcher + command.arguments;
    for (const auto& [name, value] : environment) {
        command.environment[name] = value;
    }
    game_ = std::make_unique<Game>(desktop, std::move(command));
    game_->camera.wait_for_content();
    return next_line();
}

void Player::close() {
    if (!game_) {
        return;
    }
    game_->window.close();
    EXPECT_EQ(game_->process.wait(), 0) << game_->process.errors();
    EXPECT_THAT(game_->process.errors(),
                testing::Not(testing::ContainsRegex("Sanitizer|runtime error")));
    game_.reset();
}

void Player::press(std::initializer_list<Key> keys) const {
    for (const Key key : keys) {
        desktop.press(key);
    }
}

void Player::click(Point in_window, Button button) {
    desktop.click(game_->window.on_screen(in_window), button);
}

StateLine Player::next_line() {
    return wait_for("a line in the log",
                    [this] {
                        game_->process.require_running();
                        return game_->log.next();
                    })
        .value_or(StateLine{});
}

StateLine Player::play_until(const Condition& condition) {
    StateLine line;
    wait_for(
        "the round to get there",
        [&] {
            line = next_line();
            if (condition(line)) {
                return true;
            }
            if (line.phase == "paused") {
                desktop.press(Key::space);
            }
            return false;
        },
        0ms);
    return line;
}

StateLine Player::play_until(const std::string& phase) {
    return play_until([&](const StateLine& line) { return line.phase == phase; });
}

StateLine Player::play_to_step(int step) {
    return play_until([&](const StateLine& line) { return line.step >= step; });
}

StateLine Player::start() {
    desktop.press(Key::space);
    return play_to_step(1);
}

StateLine Player::steer(Key key, const std::string& heading) {
    desktop.press(key);
    bool was_paused = false;
    return play_until([&](const StateLine& line) {
        if (std::exchange(was_paused, line.phase == "paused")) {
            desktop.press(key);
        }
        return line.heading == heading;
    });
}

StateLine Player::pause() {
    desktop.press(Key::space);
    return play_until("paused");
}

Picture Player::still_picture() {
    game_->camera.wait_for_content();
    Picture picture = game_->camera.wait_until_still(400ms);
    EXPECT_TRUE(picture.has_content());
    return picture;
}

}  // namespace snake::desktop
