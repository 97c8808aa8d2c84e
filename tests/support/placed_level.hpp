#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/level/level.hpp"
#include "snake/state.hpp"

namespace snake::test {

/// A round in play on a walled map, for a snake two long. `keys` are further lines of its header.
inline State level_in_play(std::string_view keys, std::initializer_list<std::string_view> rows) {
    std::string text = "snakelevel 2\nname: Any\nedges: walls\nlength: 2\nseed: 1\n";
    text.append(keys).append("\nmap:\n");
    for (const std::string_view row : rows) {
        text.append(row).append("\n");
    }
    State state = initial_state(formats::read_level(text, "any.snakelevel").setup);
    state.phase = Phase::playing;
    return state;
}

}  // namespace snake::test
