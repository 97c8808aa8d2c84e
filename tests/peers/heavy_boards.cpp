#include "peers/heavy_boards.hpp"

#include "desktop/game_command.hpp"
#include "desktop/state_line.hpp"
#include "peers/measure.hpp"

namespace snake::peers {

using namespace std::chrono_literals;
using desktop::Key;

// With food on every cell the snake grows at each step. It winds down the wrapping board, turning
// a few cells short of each full row so that a late press does not kill it.
double long_snake_frames(desktop::Desktop& desktop) {
    constexpr int steps_a_row = 36;
    constexpr std::size_t long_length = 1250;

    const desktop::TempFolder folder;
    const auto log_file = folder.path() / "round.log";
    Running game(desktop, desktop::game_command({"--board", "40x40", "--length", "1", "--food",
                                                 "1599", "--step-ms", "20", "--data-dir",
                                                 folder.path(), "--log", log_file}));
    desktop::LogReader log(log_file);
    std::size_t length = 0;
    const Driver drive = [&] {
        while (const auto line = log.next()) {
            if (line->step > 0 && line->phase != "playing") {
                throw std::runtime_error("the long snake's round is " + line->phase +
                                         "; is the machine busy?");
            }
            length = line->body.size();
            if (line->step % steps_a_row == steps_a_row - 1) {
                desktop.press(Key::down);
                desktop.press(Key::right);
            }
        }
    };
    desktop.press(Key::space);
    while (length < long_length) {
        game.process.require_running();
        drive();
        std::this_thread::sleep_for(2ms);
    }
    return frames_a_second(game, drive, 3s);
}

double crowded_board_frames(desktop::Desktop& desktop) {
    const desktop::TempFolder folder;
    Running game(desktop, desktop::game_command({"--board", "256x256", "--food", "20000", "--mode",
                                                 "portals,runaway", "--seed", "1", "--data-dir",
                                                 folder.path()}));
    desktop.press(Key::space);
    std::this_thread::sleep_for(1s);
    const Driver straight_on = [] {};
    return frames_a_second(game, straight_on, 4s);
}

}  // namespace snake::peers
