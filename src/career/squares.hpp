#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "career/medal.hpp"
#include "snake/state.hpp"

// The grid of medals: plain play and each mode, on three sizes of board.

namespace snake::career {

/// The sizes of New game, of the time trial and of the grid.
inline constexpr std::array<BoardSize, 3> board_sizes{{{10, 9}, {17, 15}, {24, 21}}};
inline constexpr std::array<std::string_view, board_sizes.size()> size_names{"small", "medium",
                                                                             "large"};

struct Square {
    std::optional<Mode> mode;
    std::size_t size = 0;  ///< In `board_sizes`.

    /// In `all_squares`.
    constexpr std::size_t index() const {
        return (mode ? static_cast<std::size_t>(*mode) + 1 : 0) * board_sizes.size() + size;
    }

    bool operator==(const Square&) const = default;
};

inline constexpr auto all_squares = [] {
    std::array<Square, (all_modes.size() + 1) * board_sizes.size()> squares;
    for (std::size_t size = 0; size < board_sizes.size(); ++size) {
        squares[size].size = size;
        for (const Mode mode : all_modes) {
            squares[Square{mode, size}.index()] = {mode, size};
        }
    }
    return squares;
}();

/// What one press on it plays.
Rules rules_of(Square square);

/// The square that a round counts for, if any.
std::optional<Square> square_of(const Setup& setup);

/// In foods.
MedalLimits limits_of(Square square);
bool has_crown(Square square);

/// Counts a round's foods towards its square's medals.
class MedalCount {
public:
    /// After each step.
    void note(const State& state);

    int foods() const { return foods_; }

private:
    int foods_ = 0;
};

}  // namespace snake::career
