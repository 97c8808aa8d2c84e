#pragma once

#include <functional>

#include "desktop/camera.hpp"

namespace snake::peers {

using desktop::Clock;
using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// A game, from its launch to beyond its first picture.
struct Running {
    Running(desktop::Desktop& host, const desktop::Command& command);

    desktop::Desktop& desktop;
    Clock::time_point launched = Clock::now();
    desktop::Process process;
    desktop::AppWindow window;
    desktop::Camera camera;
    Milliseconds first_picture{};
};

/// Called every few milliseconds during a measurement, to keep the snake alive.
using Driver = std::function<void()>;

/// Steers a snake round a small square.
Driver drive_in_circles(desktop::Desktop& desktop);

struct CpuShare {
    double game = 0;  ///< Percent of one core.
    double server = 0;
};

double percentile(std::vector<double> samples, double percent);

double wake_ups_a_second(const Running& game);
CpuShare cpu_share(const Running& game, const Driver& drive);

/// Counts the pictures that differ from the one before.
double frames_a_second(Running& game, const Driver& drive, Seconds span);

/// Presses `key` and times the first picture that shows `effect`.
Milliseconds time_press(Running& game, desktop::Key key,
                        const std::function<bool(const desktop::Picture&)>& effect);

/// The 95th percentile, in ms, from Space in a paused game to the first changed pixel. The picture
/// is still before each press, so nothing else can have changed it. Leaves the game paused.
double resume_latency(Running& game);

}  // namespace snake::peers
