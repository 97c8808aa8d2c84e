#pragma once

#include <cstdint>
#include <optional>

#include "snake/geometry.hpp"

// What a level may have beside walls, warps and starts.

namespace snake {

/// What wins a round that is no match.
enum class Goal : std::uint8_t {
    eat,      ///< The target; with none, all the food if none is served, or else a full board.
    order,    ///< The same, on a board whose food is numbered.
    exit,     ///< A head on an exit, which opens at the target, or once no food is left to come.
    survive,  ///< `Rules::steps_to_last`, less `steps_a_food_saves` for each food.
    fill,     ///< The body on every cell of the room at once.
    outlast,  ///< Every other snake dead. Each food of the first's grows them by `rival_growth`.
};

inline constexpr int steps_a_food_saves = 10;
inline constexpr int rival_growth = 3;
inline constexpr int max_steps_to_last = 100'000;

inline constexpr int max_placed = 1024;
inline constexpr int max_food_number = 99;
inline constexpr int max_key_number = 3;

/// Something that lies on the board from the start. A piece acts as it does in its mode, but that
/// mode adds no more of them unless it is on.
struct Placed {
    enum class Kind : std::uint8_t {
        food,
        key,  ///< Opens every door of its number.
        door,
        crate,  ///< Only a free cell can take it, and it never hops away.
        bridge,
        mine,
        hunter,
        // The rest are marks, which one of the above may lie on, and so may a snake.
        exit,
        room,
        goal,   ///< For a crate.
        arrow,  ///< It stays for good.
    };

    Kind kind = Kind::food;
    Cell cell;
    int number = 0;  ///< Of a key or a door, from 1; of a food, its turn, or 0 for any time.
    Direction direction = Direction::up;  ///< Of an arrow.

    constexpr bool is_mark() const { return kind >= Kind::exit; }

    auto operator<=>(const Placed&) const = default;
};

/// The place that a level is drawn in, and whose music it has.
enum class Scenery : std::uint8_t { garden, shore, wood, town, snow, ruins };

}  // namespace snake
