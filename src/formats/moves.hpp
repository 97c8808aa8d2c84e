#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <variant>

#include "snake/geometry.hpp"

namespace snake::formats {

struct TakeStep {
    bool operator==(const TakeStep&) const = default;
};

using Move = std::variant<Direction, TakeStep>;

/// Reads `U`, `D`, `L`, `R` and `.` as they arrive. It holds one byte at a time, so the text may
/// be of any length, and it never waits for a byte that it does not need.
class MoveReader {
public:
    explicit MoveReader(std::istream& input) : input_(input) {}

    /// Nothing at the end of the text. Throws `InputError` at any other character.
    std::optional<Move> next();

private:
    bool is_encoding_byte(int byte);

    std::istream& input_;
    std::size_t bytes_ = 0;
    std::size_t characters_ = 0;
    bool utf16_ = false;
};

}  // namespace snake::formats
