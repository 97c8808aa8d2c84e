#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "snake/grid.hpp"

namespace snake {

struct PieceKind {
    std::string_view name;  ///< In state lines, and of its picture in a skin.
    /// What its cell becomes: a `wall`; a `piece`, whose mode says who may enter; or with `free`,
    /// whatever it was, for a mark that lies under snakes and food.
    Tile tile = Tile::piece;

    bool operator==(const PieceKind&) const = default;
};

namespace piece_kinds {
inline constexpr PieceKind brick{"brick", Tile::wall};
}  // namespace piece_kinds

/// Something that a mode has put on the board to stay, until the mode or the end of a bout takes
/// it away. The mode gives the last four fields their meaning.
struct Piece {
    PieceKind kind;
    Cell cell;
    std::optional<Direction> direction;
    std::uint8_t sides = 0;  ///< Bit N stands for `directions[N]`.
    std::optional<int> value;
    std::optional<Cell> link;  ///< The cell of another piece, such as a key's lock.

    bool has_side(Direction side) const { return (sides >> static_cast<unsigned>(side) & 1U) != 0; }

    bool operator==(const Piece&) const = default;
};

}  // namespace snake
