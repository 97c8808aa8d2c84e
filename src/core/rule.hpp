#pragma once

#include <span>

#include "core/random.hpp"
#include "snake/step.hpp"

namespace snake {

enum class Fate : std::uint8_t {
    moves,
    blocked,   ///< Dies on a wall or a body.
    collides,  ///< Dies on another head.
    stays,
};

/// Where one living snake is going. All moves are judged before any is made, which is why the
/// order of the seats cannot matter.
struct Move {
    Snake* snake;
    std::size_t seat;
    Cell target;
    Tile lands_on;  ///< Past a solid edge, a wall.
    Fate fate;

    bool fatal() const { return fate == Fate::blocked || fate == Fate::collides; }
    bool grows() const { return lands_on == Tile::food; }
};

/// What came of one snake's move.
struct Outcome {
    Snake* snake = nullptr;
    std::size_t seat = 0;
    int score_before = 0;
    bool ate = false;
    std::optional<Item> item;

    bool took(ItemKind kind) const { return item && item->kind == kind; }
};

/// A step that has been made, for the rules to add to.
struct Aftermath {
    std::span<const Outcome> outcomes;  ///< Of the snakes that still live.
    std::span<const Food> food_before;
    int eaten_before = 0;
    Events& events;

    /// Whether this step's meals took the count of foods to a multiple of `period`, or past one.
    bool reached_every(int period, const State& state) const {
        return state.foods_eaten / period > eaten_before / period;
    }
};

/// What a mode adds to the plain game. A step calls these in the order in which they stand here.
/// A rule keeps nothing of its own: all that it remembers is in the `State`.
class Rule {
public:
    virtual int food_wanted(int plain) const { return plain; }
    virtual void start(State& /*state*/) const {}

    /// The length of the next step.
    virtual std::chrono::microseconds pace(const State& /*state*/,
                                           std::chrono::microseconds plain) const {
        return plain;
    }

    /// May send a head elsewhere.
    virtual void aim(const State& /*state*/, Move& /*move*/) const {}

    /// May change what is about to happen to the snakes.
    virtual void judge(const State& /*state*/, std::span<Move> /*moves*/) const {}

    /// Changes the snakes once they have moved.
    virtual void settle(State& /*state*/, const Aftermath& /*step*/) const {}

    /// Lays things on the board, once every head is where it will stay and before food is replaced.
    virtual void furnish(State& /*state*/, const Aftermath& /*step*/) const {}

protected:
    ~Rule() = default;
};

const Rule& rule_of(Mode mode);

template <typename Visit>
void for_each_rule(const State& state, Visit visit) {
    if (state.rules.modes.any()) {
        for (const Mode mode : all_modes) {
            if (state.rules.modes.has(mode)) {
                visit(rule_of(mode));
            }
        }
    }
}

/// What a random number is for. No two purposes share numbers, nor does any with the food.
enum class Draw : std::uint8_t { warp = 1, item, pick_up, brick, runaway, respawn };

/// Depends on the seed, the step and `detail` alone.
inline Random chance(const State& state, Draw purpose, int detail = 0) {
    const std::uint64_t stream =
        static_cast<std::uint64_t>(purpose) << 32U | static_cast<std::uint32_t>(detail);
    return Random(state.seed ^ scramble(stream), state.steps);
}

#define SNAKE_DECLARE_RULE(name) const Rule& name##_rule();
SNAKE_EACH_MODE(SNAKE_DECLARE_RULE)
#undef SNAKE_DECLARE_RULE

}  // namespace snake
