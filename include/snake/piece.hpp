#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "snake/grid.hpp"

namespace snake {

/// What a piece means to a snake that is looking for food.
enum class PieceRole : std::uint8_t {
    none,
    obstacle,  ///< It may stand in the way for as long as nothing is eaten.
    serving,   ///< An obstacle that will become a food, and counts as one towards the quota.
    prize,     ///< Any head may take it.
};

struct PieceKind {
    std::string_view name;  ///< In state lines, and of its picture in a skin.
    /// What its cell is: a `wall`; a `piece`, whose mode says who may enter; `food`, for a badge
    /// that a food wears; or with `free` anything, for a mark that lies under snakes and food.
    Tile tile = Tile::piece;
    PieceRole role = PieceRole::none;

    constexpr bool is_obstacle() const {
        return role == PieceRole::obstacle || role == PieceRole::serving;
    }

    bool operator==(const PieceKind&) const = default;
};

namespace piece_kinds {
inline constexpr PieceKind brick{"brick", Tile::wall};
/// A lock and its key have the same `value`, from 1, and a `link` to each other.
inline constexpr PieceKind lock{"lock", Tile::piece, PieceRole::serving};
inline constexpr PieceKind key{"key", Tile::piece, PieceRole::prize};
/// `direction` is the way that it was last pushed.
inline constexpr PieceKind crate{"crate", Tile::piece, PieceRole::serving};
inline constexpr PieceKind goal{"goal", Tile::free};
/// `sides` are the armoured ones.
inline constexpr PieceKind shield{"shield", Tile::food, PieceRole::obstacle};
/// `value` is the steps until it fades. One that a level has placed has none.
inline constexpr PieceKind arrow{"arrow", Tile::free};
/// Once it is lit, `value` is the steps until the blast.
inline constexpr PieceKind mine{"mine", Tile::piece, PieceRole::obstacle};
/// Clay sets into stone. The `value` of each is the foods until it crumbles, and `sides` are
/// where the body went on. Only one cast from a head has a `direction`.
inline constexpr PieceKind clay{"clay", Tile::free};
inline constexpr PieceKind stone{"stone", Tile::piece, PieceRole::obstacle};
/// The other layer's food. `value` is the number of its `Fruit`.
inline constexpr PieceKind faint_food{"faint_food", Tile::free};
/// A sprout grows into a hedge. The `link` of each is the cell of the body beside it.
inline constexpr PieceKind sprout{"sprout", Tile::free};
inline constexpr PieceKind hedge{"hedge", Tile::piece};
/// One lane of a gate. `direction` and `link` lead to the other.
inline constexpr PieceKind gate{"gate", Tile::free};
inline constexpr PieceKind bridge{"bridge", Tile::piece, PieceRole::obstacle};
/// On the last food. `value` is how many come next.
inline constexpr PieceKind die{"die", Tile::food};
/// On the first food, which brings the harvest.
inline constexpr PieceKind basket{"basket", Tile::food};
/// `value` is its food's turn, from 1.
inline constexpr PieceKind number{"number", Tile::food, PieceRole::obstacle};
/// `direction` is the way to its next cell, and `value` the steps until it goes.
inline constexpr PieceKind hunter{"hunter", Tile::piece, PieceRole::prize};
/// The same, but `value` is the steps until it hunts again. It moves when that is even.
inline constexpr PieceKind fed_hunter{"fed_hunter", Tile::piece, PieceRole::prize};
/// `direction` is the way that its segment lay, and `value` the steps until it rots.
inline constexpr PieceKind scrap{"scrap", Tile::piece, PieceRole::prize};
// Only a level places these.
/// It opens to any key that has its `value` and no `link`.
inline constexpr PieceKind door{"door", Tile::piece, PieceRole::obstacle};
inline constexpr PieceKind exit{"exit", Tile::free};
/// One cell of the room that a snake must fill.
inline constexpr PieceKind room{"room", Tile::free};
}  // namespace piece_kinds

/// Fed or not.
inline bool is_a_hunter(PieceKind kind) {
    return kind == piece_kinds::hunter || kind == piece_kinds::fed_hunter;
}

/// Something that a mode or a level has put on the board to stay, until the mode or the end of a
/// bout takes it away. The mode gives the last four fields their meaning.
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
