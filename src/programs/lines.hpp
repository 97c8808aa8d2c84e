#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snake/state.hpp"

// What a program is told, and how its answers are read.

namespace snake::programs {

inline constexpr int bot_protocol_version = 1;
inline constexpr std::size_t max_answer_bytes = 64;

// Both end with the line's end.
std::string opening_line(const State& state, int seat);

/// Without what fog hides, until the round has ended. A round that waits is told as `playing`.
std::string seen_state_line(const State& state, int seat, bool with_walls);

/// U, D, L or R, in either case and with any spaces round it.
std::optional<Direction> parse_answer(std::string_view line);

/// Cuts a program's output into lines, and keeps no more of each than shows it to be too long.
class LineCutter {
public:
    /// The lines that these bytes complete.
    std::vector<std::string> add(std::string_view bytes);

private:
    std::string unfinished_;
};

}  // namespace snake::programs
