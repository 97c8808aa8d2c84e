#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "snake/geometry.hpp"

namespace snake::formats {

struct TakeStep {
    bool operator==(const TakeStep&) const = default;
};

struct FinishRound {
    bool operator==(const FinishRound&) const = default;
};

using TypedMove = std::variant<Direction, TakeStep, FinishRound>;

/// Reads the `U`, `D`, `L`, `R`, `F` and `.` of `--moves` as they arrive. It holds one character at
/// a time, so the text may be of any length, and it never waits for one that it does not need.
class MoveReader {
public:
    /// Waits for the first byte, which may begin a byte-order mark. `F` is a move only if the
    /// round `can_finish`.
    explicit MoveReader(std::istream& input, bool can_finish = false);

    /// Nothing at the end of the text. Throws `InputError` at any other character.
    std::optional<TypedMove> next();

private:
    int next_code_unit();
    /// Reads the rest of a character that is not ASCII, and tells whether it is a space.
    bool take_wide_space(int first);

    std::istream& input_;
    bool can_finish_;
    std::string bom_;
    std::size_t characters_ = 0;
};

/// The text that takes one step that way, for a snake with this heading.
std::string write_move(Direction heading, Direction way);

}  // namespace snake::formats
