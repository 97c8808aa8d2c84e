// Measures the game beside Debian's vonsh and ksnakeduel, and prints a Markdown table.

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "benchmarks/many_rounds.hpp"
#include "desktop/game_command.hpp"
#include "peers/heavy_boards.hpp"
#include "peers/measure.hpp"
#include "peers/steering.hpp"
#include "peers/usage.hpp"

namespace snake::peers {
namespace {

using namespace std::chrono_literals;
using desktop::Command;
using desktop::Desktop;
using desktop::Key;

struct AtRest {
    double memory_mb = 0;
    double wake_ups = 0;
};

struct InPlay {
    CpuShare cpu;
    double frames = 0;
    double memory_mb = 0;
    double paused_wake_ups = 0;
    double resume_ms = 0;
};

AtRest measure_at_rest(Desktop& desktop, const Command& command) {
    const Running game(desktop, command);
    const double wake_ups = wake_ups_a_second(game);
    return {peak_memory_mb(game.process), wake_ups};
}

/// The games take turns, so that a machine whose speed drifts treats them alike.
std::vector<double> median_launch_ms(Desktop& desktop, const std::vector<Command>& games) {
    constexpr int launches = 21;
    std::vector<std::vector<double>> times(games.size());
    for (std::size_t turn = 0; turn < launches * games.size(); ++turn) {
        std::this_thread::sleep_for(200ms);
        const std::size_t game = turn % games.size();
        times[game].push_back(Running(desktop, games[game]).first_picture.count());
    }
    std::vector<double> medians(games.size());
    std::ranges::transform(times, medians.begin(),
                           [](const auto& samples) { return percentile(samples, 50); });
    return medians;
}

double frames_at_once(Desktop& desktop, const Command& command) {
    Running game(desktop, command);
    desktop.press(Key::space);
    return frames_a_second(game, drive_in_circles(desktop), 2s);
}

InPlay measure_in_play(Desktop& desktop, const Command& command) {
    InPlay result;
    Running game(desktop, command);
    desktop.press(Key::space);
    const Driver drive = drive_in_circles(desktop);
    result.cpu = cpu_share(game, drive);
    result.frames = frames_a_second(game, drive, 4s);
    result.memory_mb = peak_memory_mb(game.process);

    // Space would restart vonsh after a death, so a still picture proves that it was playing.
    desktop.press(Key::space);
    result.paused_wake_ups = wake_ups_a_second(game);
    if (result.frames == 0 || frames_a_second(
                                  game, [] {}, 300ms) > 0) {
        throw std::runtime_error(command.arguments.front() + " died while measured; run again");
    }
    result.resume_ms = resume_latency(game);
    return result;
}

using Figure = std::optional<double>;

void print_row(std::string_view name, Figure ours, Figure vonsh = {}, Figure duel = {}) {
    const auto cell = [](Figure figure) { return figure ? fmt::format("{:.1f}", *figure) : "–"; };
    fmt::print("| {} | {} | {} | {} |\n", name, cell(ours), cell(vonsh), cell(duel));
}

void compare() {
    Desktop desktop;
    const desktop::TempFolder folder;

    // ksnakeduel does not start without a session bus. All three get the same private one.
    desktop::Process bus(
        desktop.host({{"dbus-daemon", "--session", "--nofork", "--print-address"}}));
    const auto on_bus = [address = bus.first_line()](Command command) {
        command.environment["DBUS_SESSION_BUS_ADDRESS"] = address;
        return command;
    };
    const Command game = on_bus(desktop::game_command({"--data-dir", folder.path()}));
    const desktop::TempFolder full_folder;
    storage::store_many_rounds(full_folder.path());
    const Command full_game = on_bus(desktop::game_command({"--data-dir", full_folder.path()}));
    const Command vonsh_game = on_bus({{"/usr/games/vonsh"}});
    const Command duel_game = on_bus({{"/usr/games/ksnakeduel"}});

    // These launches also fill the caches for the timed ones.
    const AtRest ours = measure_at_rest(desktop, game);
    const AtRest vonsh = measure_at_rest(desktop, vonsh_game);
    const AtRest duel = measure_at_rest(desktop, duel_game);
    const std::vector launch = median_launch_ms(desktop, {game, vonsh_game, duel_game, full_game});
    const double frames_while_counting = frames_at_once(desktop, full_game);
    const InPlay our_play = measure_in_play(desktop, game);
    const InPlay vonsh_play = measure_in_play(desktop, vonsh_game);

    fmt::print("| | snake | vonsh | ksnakeduel |\n|---|--:|--:|--:|\n");
    print_row("launch to first picture, ms", launch[0], launch[1], launch[2]);
    print_row("the same with 100,000 stored rounds, ms", launch[3]);
    print_row("peak memory while waiting, MiB", ours.memory_mb, vonsh.memory_mb, duel.memory_mb);
    print_row("peak memory after play, MiB", our_play.memory_mb, vonsh_play.memory_mb);
    print_row("wake-ups a second, waiting", ours.wake_ups, vonsh.wake_ups, duel.wake_ups);
    print_row("wake-ups a second, paused", our_play.paused_wake_ups, vonsh_play.paused_wake_ups);
    print_row("CPU in play, % of a core", our_play.cpu.game, vonsh_play.cpu.game);
    print_row("the X server's CPU meanwhile, %", our_play.cpu.server, vonsh_play.cpu.server);
    print_row("frames a second shown in play", our_play.frames, vonsh_play.frames);
    print_row("the same while 100,000 rounds are first counted", frames_while_counting);
    print_row("Space to changed pixels, p95, ms", our_play.resume_ms, vonsh_play.resume_ms);
    print_row("arrow to the snake looking, p95, ms", steering_latency(desktop));
    print_row("frames a second shown, length 1,250 to 1,400", long_snake_frames(desktop));
    print_row("frames a second shown, 40,000 running foods", crowded_board_frames(desktop));
}

}  // namespace
}  // namespace snake::peers

int main() {
    try {
        snake::peers::compare();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
