#include "peers/measure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "peers/usage.hpp"

namespace snake::peers {

using namespace std::chrono_literals;
using desktop::Key;
using desktop::Picture;

Running::Running(desktop::Desktop& host, const desktop::Command& command)
    : desktop(host), process(host.host(command)), window(host, process), camera(window) {
    camera.wait_for_content();
    first_picture = Clock::now() - launched;
}

Driver drive_in_circles(desktop::Desktop& desktop) {
    return [&desktop, turns = std::size_t{0}, due = Clock::now()]() mutable {
        constexpr std::array circle{Key::up, Key::left, Key::down, Key::right};
        if (Clock::now() >= due) {
            desktop.press(circle[turns++ % circle.size()]);
            due = Clock::now() + 500ms;
        }
    };
}

double percentile(std::vector<double> samples, double percent) {
    std::ranges::sort(samples);
    const double rank = std::ceil(percent / 100 * static_cast<double>(samples.size()));
    return samples.at(static_cast<std::size_t>(rank) - 1);
}

double wake_ups_a_second(const Running& game) {
    constexpr Seconds settling = 10s;
    constexpr Seconds span = 3s;
    std::this_thread::sleep_for(settling);
    const long before = wake_ups(game.process);
    std::this_thread::sleep_for(span);
    return static_cast<double>(wake_ups(game.process) - before) / span.count();
}

CpuShare cpu_share(const Running& game, const Driver& drive) {
    const auto began = Clock::now();
    const Seconds game_before = cpu_time(game.process);
    const Seconds server_before = cpu_time(game.desktop.server());
    while (Clock::now() - began < 5s) {
        drive();
        std::this_thread::sleep_for(10ms);
    }
    const Seconds span = Clock::now() - began;
    return {100 * (cpu_time(game.process) - game_before) / span,
            100 * (cpu_time(game.desktop.server()) - server_before) / span};
}

double frames_a_second(Running& game, const Driver& drive, Seconds span) {
    // A frame may arrive in several pieces, which must count once.
    constexpr auto pause_between_frames = 2ms;
    Picture shown = game.camera.shoot();
    int frames = 0;
    const auto began = Clock::now();
    const auto in_time = [&] { return Clock::now() - began < span; };
    while (in_time()) {
        drive();
        if (!game.camera.wait_for_drawing(Clock::now() + 5ms)) {
            continue;
        }
        while (in_time() && game.camera.wait_for_drawing(Clock::now() + pause_between_frames)) {
        }
        if (Picture latest = game.camera.shoot(); latest != shown) {
            shown = std::move(latest);
            ++frames;
        }
    }
    return frames / Seconds(Clock::now() - began).count();
}

Milliseconds time_press(Running& game, Key key, const std::function<bool(const Picture&)>& effect) {
    const auto pressed = Clock::now();
    game.desktop.press(key);
    desktop::wait_for(
        "a press to show",
        [&] {
            return game.camera.wait_for_drawing(Clock::now() + 100ms) &&
                   effect(game.camera.shoot());
        },
        0ms);
    return Clock::now() - pressed;
}

double resume_latency(Running& game) {
    constexpr int presses = 40;
    std::vector<double> samples;
    for (int press = 0; press < presses; ++press) {
        const Picture paused = game.camera.wait_until_still(120ms);
        // Spreads the presses over the game's own frame clock.
        std::this_thread::sleep_for(press * 1ms);
        const auto changed = [&](const Picture& picture) { return picture != paused; };
        samples.push_back(time_press(game, Key::space, changed).count());
        game.desktop.press(Key::space);
    }
    return percentile(samples, 95);
}

}  // namespace snake::peers
