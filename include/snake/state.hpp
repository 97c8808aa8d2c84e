#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "snake/grid.hpp"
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

    bool operator==(const Food&) const = default;
};

struct Segment {
    Cell cell;
    /// The way the head was going when it came here. Cells alone cannot tell on a wrapping board
    /// that is two wide.
    Direction entered = Direction::right;

    bool operator==(const Segment&) const = default;
};

struct Snake {
    std::deque<Segment> body;              ///< Head first.
    Direction heading = Direction::right;  ///< Once dead, the way that it crashed.
    bool alive = true;
    int score = 0;
    std::array<int, fruits.size()> eaten{};  ///< Indexed by `Fruit`.

    Cell head() const { return body.front().cell; }
    int length() const { return static_cast<int>(body.size()); }

    bool operator==(const Snake&) const = default;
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
    std::vector<Food> food;
    int foods_eaten = 0;
    /// With `foods_placed`, the whole of the random generator.
    std::uint64_t seed = 0;
    int foods_placed = 0;

    bool operator==(const State&) const = default;
};

/// A setup that cannot be played; `what()` names the cause.
class SetupError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// The state at step 0, in phase `ready`. Throws `SetupError`.
State initial_state(const Setup& setup);

/// The next step's length without boost, rising speed included.
int step_ms(const State& state);

/// The next step's length. Boost halves it, in a round with one snake.
std::chrono::microseconds step_duration(const State& state, bool boost);

/// A digest of the whole state, the same on every platform.
std::uint64_t hash(const State& state);

/// Describes the first inconsistency in a state. `initial_state` and `step` never make one.
std::optional<std::string> broken_invariant(const State& state);

}  // namespace snake
