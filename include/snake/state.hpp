#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "snake/grid.hpp"
#include "snake/piece.hpp"
#include "snake/rules.hpp"

namespace snake {

enum class Phase : std::uint8_t { ready, playing, paused, over, won };

constexpr bool has_ended(Phase phase) {
    return phase == Phase::over || phase == Phase::won;
}

enum class Fruit : std::uint8_t { apple, banana, grapes };

inline constexpr std::array fruits{Fruit::apple, Fruit::banana, Fruit::grapes};

struct Food {
    Cell cell;
    Fruit fruit = Fruit::apple;
    std::optional<Direction> running;  ///< The way that it last went, if it has moved.

    bool operator==(const Food&) const = default;
};

enum class ItemKind : std::uint8_t { slow, twice, pass, trim, bonus, poison };

/// The items that give a power, which lasts for a while.
inline constexpr std::array powers{ItemKind::slow, ItemKind::twice, ItemKind::pass};

/// Something that a mode lays on the board for a while.
struct Item {
    Cell cell;
    ItemKind kind = ItemKind::bonus;
    int lifetime = 0;  ///< In steps.
    int steps_left = 0;

    bool operator==(const Item&) const = default;
};

/// What a snake did in the last step.
enum class Gait : std::uint8_t { moved, stopped, flipped, waited };

/// What a snake died of.
enum class Death : std::uint8_t {
    edge,
    wall,
    self,
    snake,    ///< Another's body.
    head_on,  ///< Two heads met.
    piece,    ///< Something that a mode or a level had put in the way, such as a crate.
    mine,
    echo,
    twin,  ///< With mirror: it met a twin, or its own crashed.
    ring,  ///< The walls that close in on a bout.
};

struct Segment {
    Cell cell;
    /// The way the head was going when it came here. Cells alone cannot tell on a wrapping board
    /// that is two wide.
    Direction entered = Direction::right;
    bool faint = false;  ///< With layers: it lies in the one that can be crossed.

    /// `auto [cell, entered] = segment` takes these two, whatever else a segment holds.
    template <std::size_t Index>
    constexpr auto& get() {
        return std::get<Index>(std::tie(cell, entered));
    }
    template <std::size_t Index>
    constexpr const auto& get() const {
        return std::get<Index>(std::tie(cell, entered));
    }

    bool operator==(const Segment&) const = default;
};

struct Snake {
    std::deque<Segment> body;              ///< Head first.
    Direction heading = Direction::right;  ///< Once dead, the way that it crashed.
    bool alive = true;
    int score = 0;
    std::array<int, fruits.size()> eaten{};  ///< Indexed by `Fruit`.
    Gait gait = Gait::moved;
    std::array<int, powers.size()> power_left{};  ///< In steps, in the order of `powers`.
    int wins = 0;                                 ///< Bouts, in a match.
    std::chrono::microseconds since{};            ///< In a match, when it died or last appeared.
    int growing = 0;                              ///< For how many more steps its tail waits.
    int cuts = 0;                ///< With scraps: how many of its `cuts_allowed` it has used.
    std::optional<Death> death;  ///< While it is dead. It follows from the rest, and is not hashed.

    Cell head() const { return body.front().cell; }
    int length() const { return static_cast<int>(body.size()); }
    bool has(ItemKind power) const { return steps_left(power) > 0; }
    int steps_left(ItemKind power) const {
        return power_left.at(std::ranges::find(powers, power) - powers.begin());
    }

    /// Any way but straight on or back; a snake that has been stopped may go back too.
    bool can_turn(Direction way) const {
        return is_turn(heading, way) || (gait == Gait::stopped && way != heading);
    }

    bool operator==(const Snake&) const = default;
};

/// The shadow that follows a snake. It is not on the grid, and passes over whatever is.
struct Echo {
    std::deque<Segment> track;  ///< From behind the snake's head to the shadow's next cell.
    std::deque<Segment> body;   ///< Head first. Empty until it has come out.

    bool operator==(const Echo&) const = default;
};

/// Where a match stands.
struct Contest {
    enum class Stage : std::uint8_t { countdown, fight, aftermath };

    Grid arena;                 ///< As each bout begins, with no food.
    std::vector<Snake> lineup;  ///< Likewise.
    Stage stage = Stage::fight;
    std::chrono::microseconds stage_ends{};  ///< A fight has no set end.
    int bout = 1;
    int draws = 0;
    int fight_steps = 0;
    std::vector<Cell> hardening;  ///< They turn to wall as soon as no snake lies on them.
    std::vector<int> teams;       ///< As in the setup.
    int crashes = 0;              ///< In co-op.
    bool called_off = false;

    bool operator==(const Contest&) const = default;
};

/// A round at one moment: a plain value, to copy and compare.
struct State {
    Rules rules;
    Phase phase = Phase::ready;
    std::int64_t steps = 0;
    std::chrono::microseconds elapsed{};  ///< The sum of the steps' durations.
    Grid grid;                            ///< Dead snakes are not on it.
    int open_cells = 0;
    std::vector<Snake> snakes;  ///< Indexed by seat.
    std::vector<Food> food;     ///< With portals, in pairs.
    std::vector<Item> items;
    std::vector<Cell> crossings;  ///< A cell stands here once for each segment on it but the first.
    std::int64_t walls_changed_at = 0;
    int foods_eaten = 0;
    /// With `foods_placed`, the whole of the random generator.
    std::uint64_t seed = 0;
    int foods_placed = 0;
    std::optional<Contest> contest;
    std::vector<Piece> pieces;    ///< Oldest first.
    int version = rules_version;  ///< Of the rules that it is played by.
    std::vector<Echo> echoes;     ///< Indexed by seat, in that mode.
    Modes placed_modes;           ///< Those whose pieces the setup has placed.

    bool operator==(const State&) const = default;
};

/// The modes that are on, and those whose pieces the setup has placed.
inline Modes modes_in_play(const State& state) {
    Modes modes = state.rules.modes;
    modes.add(state.placed_modes);
    return modes;
}

/// A setup that cannot be played; `what()` names the cause.
class SetupError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// A setup that cannot be played for what it places, or for a goal that does not suit that.
class LevelFlaw : public SetupError {
public:
    enum class Kind : std::uint8_t {
        taken_cell,    ///< It lies on a wall, a warp, a start or something else that is placed.
        shut_away,     ///< Walls keep every snake from it.
        wrong_number,  ///< Out of range, or that of another food.
        no_key,        ///< A door has none.
        no_crate,      ///< A goal has none that can be pushed.
        other_goal,    ///< An exit or a room, in a level with another goal.
        goal_lacks,    ///< The goal has no exit, room, numbers, steps or rival.
        too_little_food,
        unsuited_mode,  ///< It needs served food, or the goal cannot be met under it.
    };

    LevelFlaw(Kind its_kind, const std::string& cause, std::optional<Cell> its_cell = {})
        : SetupError(cause), kind(its_kind), cell(its_cell) {}

    Kind kind;
    std::optional<Cell> cell;  ///< Of the placed thing that is to blame, if one is.
};

/// The state at step 0, in phase `ready`. Throws `SetupError`.
State initial_state(const Setup& setup);

/// The next step's length, modes included. Boost halves it, in a round with one snake.
std::chrono::microseconds step_duration(const State& state, bool boost);

/// What remains of a round that is played against the clock.
std::optional<std::chrono::microseconds> time_left(const State& state);

/// The seats from first to last, team by team. Of those that are level, more points come first.
std::vector<int> ranking(const State& state);

/// Nothing until the round is `won`. Of a team, it is the seat with the most points.
std::optional<int> winner(const State& state);

/// A digest of the state, the same on every platform. It leaves out `version`, so a round that two
/// versions play alike hashes alike.
std::uint64_t hash(const State& state);

}  // namespace snake

template <>
struct std::tuple_size<snake::Segment> : std::integral_constant<std::size_t, 2> {};

template <std::size_t Index>
struct std::tuple_element<Index, snake::Segment>
    : std::tuple_element<Index, std::tuple<snake::Cell, snake::Direction>> {};
