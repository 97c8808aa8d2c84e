#pragma once

#include <chrono>
#include <string_view>

#include <fmt/format.h>

#include "screens/player.hpp"

namespace snake::test {

/// A walled level whose steps take 100 ms, with a snake of two cells.
inline formats::Level level_from(std::string_view keys, std::string_view map) {
    return formats::read_level(
        fmt::format("snakelevel 2\nname: Trail\nedges: walls\nspeed: 4\nlength: 2\nseed: 5\n{}\n"
                    "map:\n{}\n",
                    keys, map),
        "trail.snakelevel");
}

inline void open_level(Player& player, const formats::Level& level, Modes modes = {}) {
    player.game.emplace(player.context, screens::choice_of(level, modes));
    player.settle();
}

inline void play_to_step(Player& player, std::int64_t step) {
    while (player.state().steps < step && player.state().phase == Phase::playing) {
        player.wait(std::chrono::milliseconds(10));
    }
}

/// With no more keys, until the result card is at rest.
inline void play_to_the_card(Player& player) {
    play_to_step(player, 1000);
    player.wait(std::chrono::seconds(3));
    player.settle();
}

}  // namespace snake::test
