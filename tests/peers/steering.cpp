#include "peers/steering.hpp"

#include "desktop/game_command.hpp"
#include "peers/measure.hpp"

namespace snake::peers {
namespace {

using namespace std::chrono_literals;
using desktop::Key;
using desktop::Picture;

/// As in assets/skins/storybook/pupils.svg.
constexpr std::uint32_t pupil_colour = 0x13222b;

double mean_row_of_pupils(const Picture& picture) {
    double sum = 0;
    int count = 0;
    for (int at = 0; at < std::ssize(picture.pixels); ++at) {
        if ((picture.pixels[at] & 0xffffffU) == pupil_colour) {
            const int row = at / picture.size.width;
            sum += row;
            ++count;
        }
    }
    if (count == 0) {
        throw std::runtime_error("found no pupils on the screen; has their colour changed?");
    }
    return sum / count;
}

}  // namespace

// Every frame of play differs from the last, so a mere change proves nothing. But the pupils of a
// snake that glides to the right keep their rows until it looks up. Each press falls within the
// first step of a new round, so no real turn can be taken for the look.
double steering_latency(desktop::Desktop& desktop) {
    constexpr int presses = 40;
    const desktop::TempFolder folder;
    const auto command = desktop::game_command(
        {"--preset", "garden", "--step-ms", "1000", "--seed", "1", "--data-dir", folder.path()});
    std::vector<double> samples;
    for (int press = 0; press < presses; ++press) {
        Running game(desktop, command);
        desktop.press(Key::space);
        std::this_thread::sleep_for(300ms);
        const double ahead = mean_row_of_pupils(game.camera.shoot());
        const auto looks_up = [ahead](const Picture& picture) {
            return ahead - mean_row_of_pupils(picture) > 1;
        };
        std::this_thread::sleep_for(50ms + press * 1ms);
        if (looks_up(game.camera.shoot())) {
            throw std::runtime_error("the snake looked up before any press");
        }
        samples.push_back(time_press(game, Key::up, looks_up).count());
    }
    return percentile(samples, 95);
}

}  // namespace snake::peers
