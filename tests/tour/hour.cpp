// Plays for an hour by a made-up clock, painting every frame, and prints the memory in use.

#include <fstream>

#include <malloc.h>

#include "bots/bot.hpp"
#include "tour/hand.hpp"

namespace {

using namespace snake;
using namespace std::chrono_literals;

constexpr int frames_a_minute = 3600;

double resident_mib() {
    std::ifstream status("/proc/self/status");
    double kib = 0;
    for (std::string word; status >> word && word != "VmRSS:";) {
    }
    status >> kib;
    return kib / 1024;
}

/// Looks at a few menus, and starts another round in the next mode.
void start_afresh(test::Player& player, int minute) {
    test::Hand hand(player, test::Device::keyboard);
    player.settings.modes = {all_modes.at(minute % all_modes.size())};
    hand.open({"scores.title"});
    hand.back();
    hand.choose("medals.title");
    hand.back();
    hand.choose("campaign.title");
    hand.back();
    player.settings.preset = presets.at(minute % presets.size()).name;
    hand.choose("menu.new_game");
    hand.choose("common.play");
    hand.play();
}

void play_a_minute(test::Player& player) {
    const auto bot = bots::make_bot(formats::BotKind::normal);
    std::int64_t steered_at = -1;
    for (int frame = 0; frame < frames_a_minute; ++frame) {
        const State& state = player.state();
        if (has_ended(state.phase)) {
            player.press(ui::Key::p);
        } else if (std::exchange(steered_at, state.steps) != state.steps) {
            const Direction way = bot->steer(state, 0);
            player.game->handle(
                ui::KeyPress{formats::default_keys.at(static_cast<std::size_t>(way)).front()},
                player.now);
        }
        player.game->update(player.now += Duration(1min) / frames_a_minute);
        player.stage.paint([&player](ui::Canvas& canvas) { player.game->draw(canvas); });
    }
}

void play_an_hour() {
    test::Player player;
    player.stage.viewport = {{920, 720}};
    fmt::print("minute  resident MiB  heap in use MiB  food eaten so far\n");
    int eaten = 0;
    for (int minute = 1; minute <= 60; ++minute) {
        start_afresh(player, minute);
        play_a_minute(player);
        eaten += player.state().foods_eaten;
        if (minute % 5 == 0) {
            const auto heap = mallinfo2();
            fmt::print("{:6}  {:12.1f}  {:15.1f}  {:17}\n", minute, resident_mib(),
                       static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20), eaten);
        }
    }
}

}  // namespace

int main() {
    try {
        play_an_hour();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
