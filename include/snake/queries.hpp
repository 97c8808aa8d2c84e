#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "snake/state.hpp"

// What bots, views and tools may ask of the rules. None of these looks at the seed.

namespace snake {

enum class Passage : std::uint8_t {
    open,
    harmful,  ///< It can be entered, at a cost.
    unknown,  ///< A warp with a random exit.
    blocked,  ///< A crash.
};

/// Where a head comes to, and whether it may.
struct Destination {
    Cell cell;               ///< Past a solid edge, it is off the board.
    Tile tile = Tile::wall;  ///< What lies there.
    Passage passage = Passage::blocked;
    std::optional<Cell> via;  ///< Where it was going, if a mode sent it elsewhere.

    bool operator==(const Destination&) const = default;
};

/// The way that a seat's snake goes in the next step if its player asks for `wanted`. It does not
/// turn back on itself, and a mode may overrule the player.
Direction next_heading(const State& state, int seat, Direction wanted);

/// Where the snake's head would come to if it went that way in the next step, through edges, warps
/// and every mode. `step` asks the same. The other snakes are taken to stand still.
Destination destination(const State& state, const Snake& snake, Direction way);

/// The same for a head that arrives on `cell` going that way, wherever it is now.
Destination arrival(const State& state, const Snake& snake, Cell cell, Direction way);

/// In steps, as if nothing were in the way.
int distance(const Grid& grid, Cell from, Cell to);

/// How many cells around a head a player can see. Nothing if the whole board shows.
std::optional<int> sight_radius(const State& state);

/// Whether the cell is within `radius` of a living head, across wrapping edges too.
bool is_in_sight(const State& state, Cell cell, int radius);

/// The step of speed levels 1 to 5.
inline constexpr std::array speed_level_ms{300, 180, 135, 100, 75};

/// The level, 1 to 5, whose step is exactly this long.
std::optional<int> speed_level(int step_ms);

/// The next step's length without boost or modes, rising speed included.
int step_ms(const State& state);

/// How many foods the rules want on the board.
int food_quota(const State& state);

/// How long a power lasts.
inline constexpr int power_steps = 60;

/// What a bonus is worth if it is taken in the next step.
int bonus_points(const Item& bonus);

/// With portals, foods lie in pairs. On a board that is nearly full, the last has no twin.
inline std::optional<std::size_t> twin_index(Modes modes, std::size_t index, std::size_t foods) {
    const std::size_t twin = index ^ 1U;
    return modes.has(Mode::portals) && twin < foods ? std::optional(twin) : std::nullopt;
}

/// The same cells, with the head where the tail was.
Snake turned_round(Snake snake);

}  // namespace snake
