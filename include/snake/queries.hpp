#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "snake/state.hpp"

// What bots, views and tools may ask of the rules. None of these gives the seed away.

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
    std::optional<Cell> via;  ///< Where a mode last sent it on from, if any did.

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

/// The foods on the board, and the pieces that will become food.
int count_servings(const State& state);

/// How far a round has come towards its goal: in foods, which for an exit are those that open it,
/// or else in steps, in cells of the room or in rivals.
struct GoalProgress {
    int done = 0;
    int needed = 0;

    bool is_complete() const { return done >= needed; }

    bool operator==(const GoalProgress&) const = default;
};

/// Nothing unless the rules `has_goal`.
std::optional<GoalProgress> goal_progress(const State& state);

bool is_exit_open(const State& state);

/// Whether a goal that a level has placed is left with no crate, but those stuck in corners.
bool has_lost_a_crate(const State& state);

/// Whether the player may end the round, because no crash would.
bool can_finish(const State& state);

/// Whether the player has ended it so.
bool was_finished(const State& state);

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

/// With mirror, the second snake. It is not on the grid, and follows from the first alone.
Snake mirrored(BoardSize board, Snake snake);

/// With holes, a body can be crossed on these.
constexpr bool is_light_square(Cell cell) {
    return (cell.x + cell.y) % 2 == 0;
}

/// Whether this part of a snake, or of its echo, stops a head.
inline bool is_solid(Modes modes, const Segment& segment) {
    return !segment.faint && !(modes.has(Mode::holes) && is_light_square(segment.cell));
}

/// Null if there is none. Only a mode may change it, and then not its kind or its cell.
auto* find_piece(std::convertible_to<const State&> auto& state, PieceKind kind, Cell cell) {
    const auto found = std::ranges::find_if(
        state.pieces, [&](const Piece& piece) { return piece.cell == cell && piece.kind == kind; });
    return found != state.pieces.end() ? &*found : nullptr;
}

inline bool has_piece_at(const State& state, PieceKind kind, Cell cell) {
    return find_piece(state, kind, cell) != nullptr;
}

/// With tally, the number that may be eaten.
std::optional<int> number_due(const State& state);

/// Whether a crate that is pushed that way, with no crash, hops elsewhere.
bool would_hop(const State& state, Cell crate, Direction way);

/// With magnet, the way that a food would drift if the heads stayed where they are.
std::optional<Direction> drift_of(const State& state, const Food& food);

/// The steps from the lighting of a mine to its blast.
inline constexpr int fuse_steps = 3;

/// Whether the cell is one of the 3×3 round a mine, across wrapping edges too.
bool is_in_blast(const Grid& grid, Cell mine, Cell cell);

/// The eight cells round a mine, less those beyond a walled edge.
std::vector<Cell> cells_round_mine(const Grid& grid, Cell mine);

/// How many crashes into itself a lone snake outlives, with scraps.
inline constexpr int cuts_allowed = 3;

/// How many segments, from the tip of the tail, the hunter can bite.
inline constexpr int hunter_reach = 3;

/// The cell that a piece points to, such as the hunter's next.
inline std::optional<Cell> cell_ahead_of(const Piece& piece, const Grid& grid) {
    return piece.direction ? grid.neighbour(piece.cell, *piece.direction) : std::nullopt;
}

}  // namespace snake
