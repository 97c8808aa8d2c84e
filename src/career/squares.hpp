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

/// Whether the edges, the food or the speed make it easier than the square's own round. Such a
/// round earns silver at most.
bool is_eased(const Rules& rules);

/// In foods, as `MedalCount` counts them.
MedalLimits limits_of(Square square);

/// Whether its board can be cleared.
bool has_crown(Square square);

inline Medal best_medal(Square square) {
    return has_crown(square) ? Medal::crown : Medal::gold;
}

/// How many foods fill the board, if no mode takes a cell or a segment away.
int foods_to_fill(const Rules& rules);

/// With zen, the stop after these ends the count.
inline constexpr int stops_forgiven = 3;

/// Those in which a snake could stay short, and so eat for ever.
inline constexpr Modes shortening_modes{Mode::powerups, Mode::poison, Mode::hunter, Mode::scraps};

/// Counts a round's foods towards its square's medals. A segment that the snake loses takes a food
/// with it, so that no medal comes by patience alone.
class MedalCount {
public:
    /// After each step.
    void note(const State& state);

    /// The most that the snake has held.
    int foods() const { return foods_; }
    int foods_held() const { return foods_held_; }

    bool has_ended() const { return stops_ > stops_forgiven; }

private:
    int foods_ = 0;
    int foods_held_ = 0;
    int stops_ = 0;
    bool is_stopped_ = false;
};

}  // namespace snake::career
