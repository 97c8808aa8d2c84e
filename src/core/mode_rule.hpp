#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "snake/queries.hpp"
#include "snake/random.hpp"
#include "snake/step.hpp"

namespace snake {

class Reach;

enum class Fate : std::uint8_t { moves, crashes, stays };

/// One living snake's part in a step. Every move is decided before any is made, which is why the
/// order of the seats cannot matter.
struct Move {
    Move(Snake& mover, int its_seat)
        : snake(&mover),
          seat(its_seat),
          from(mover.body.front()),
          way(mover.heading),
          score_before(mover.score) {}

    Snake* snake;
    int seat;
    Segment from;  ///< The head before the move.
    Direction way;
    Destination to;
    Fate fate = Fate::moves;
    Death cause = Death::piece;  ///< If it crashes.
    int score_before;
    /// What it took, once the move is made.
    int meals = 0;
    std::optional<Item> item;
    std::optional<Piece> piece;

    bool took(ItemKind kind) const { return item && item->kind == kind; }
    bool took(PieceKind kind) const { return piece && piece->kind == kind; }
};

/// A step whose moves have been made, for the modes to add to.
struct StepResult {
    std::span<const Move> survivors;
    int eaten_before = 0;
    EventList& events;

    int meals(const State& state) const { return state.foods_eaten - eaten_before; }

    /// Whether this step's meals took the count of foods to a multiple of `period`, or past one.
    bool reached_every(int period, const State& state) const {
        return state.foods_eaten / period > eaten_before / period;
    }
};

/// What a mode adds to the plain game. A rule keeps nothing of its own: all that it remembers is in
/// the `State`. A `plain` argument is the answer of the plain game and of the modes before it.
/// A rule also has its say where a level has placed its pieces, and then adds none unless it is on.
class ModeRule {
public:
    virtual int food_wanted(const State& /*state*/, int plain) const { return plain; }
    virtual std::optional<int> sight_radius() const { return std::nullopt; }
    virtual std::optional<std::chrono::microseconds> time_limit() const { return std::nullopt; }

    /// Whether no crash ends the round, so that the player must.
    virtual bool is_endless() const { return false; }

    /// Whether something of the mode's that is not on the grid lies on the cell, or soon will.
    virtual bool covers(const State& /*state*/, Cell /*cell*/) const { return false; }

    /// May move the snakes to other starts, once. Throws `SetupError` if there are none.
    virtual void place_snakes(State& /*state*/) const {}

    /// At the start of a round, and of each bout.
    virtual void start(State& /*state*/) const {}

    // A step calls the rest, in this order.

    virtual std::chrono::microseconds step_length(const State& /*state*/,
                                                  std::chrono::microseconds plain) const {
        return plain;
    }

    /// May overrule the players' turns. Bots ask this too, through `next_heading`.
    virtual void steer(const State& /*state*/, Turns& /*turns*/) const {}

    /// The cell, on the board, that a head is on after arriving at `cell`.
    virtual Cell redirect_move(const State& /*state*/, Cell cell, Direction /*way*/) const {
        return cell;
    }

    /// May change `to.passage`. Bots ask this too, through `destination` and `arrival`.
    virtual void check_entry(const State& /*state*/, const Snake& /*snake*/, Direction /*way*/,
                             Destination& /*to*/) const {}

    /// May change the snakes' fates, with every move in view.
    virtual void resolve_collisions(const State& /*state*/, std::span<Move> /*moves*/) const {}

    /// May `take` more for a head that has just moved.
    virtual void after_landing(State& /*state*/, Move& /*move*/, EventList& /*events*/) const {}

    /// Changes the snakes once they have moved.
    virtual void after_move(State& /*state*/, const StepResult& /*step*/) const {}

    /// Lays things on the board, once every head is where it will stay and before food is replaced.
    virtual void spawn(State& /*state*/, const StepResult& /*step*/) const {}

    /// Whether the round is `won`, `over` or still `playing`. In a match, the referee decides.
    virtual Phase outcome(const State& /*state*/, Phase plain) const { return plain; }

    // These say how the missing food is served.

    /// Whether none comes until the last is eaten.
    virtual bool serves_in_batches() const { return false; }

    /// Whether a food may become solid, and so needs a cell where an obstacle would be fair.
    virtual bool hardens_food() const { return false; }

    /// May put pieces in the place of the new food on `cell`.
    virtual void wrap_food(State& /*state*/, Cell /*cell*/, const Reach& /*reach*/) const {}

    /// May give a badge to the food on `cell`, which is new or has been unwrapped.
    virtual void dress_food(State& /*state*/, Cell /*cell*/) const {}

protected:
    ~ModeRule() = default;
};

/// The order in which the modes have their say in each hook. A new one may go anywhere, but
/// swapping two changes how released blends play. `twice` doubles the points of those before
/// `powerups`, and those that open a cell come before those that shut one.
inline constexpr std::array rule_order{
    Mode::dice,    Mode::bridges, Mode::gates,  Mode::bonus,   Mode::powerups, Mode::portals,
    Mode::harvest, Mode::holes,   Mode::layers, Mode::scraps,  Mode::crates,   Mode::keys,
    Mode::statues, Mode::hedges,  Mode::bricks, Mode::poison,  Mode::runaway,  Mode::magnet,
    Mode::flip,    Mode::hunter,  Mode::mines,  Mode::shields, Mode::tally,    Mode::arrows,
    Mode::echo,    Mode::mirror,  Mode::fog,    Mode::zen,     Mode::sprint};
static_assert(std::ranges::is_permutation(rule_order, all_modes));

// Each is defined in modes/<name>.cpp.
#define SNAKE_DECLARE_RULE(name) const ModeRule& name##_rule();
SNAKE_EACH_MODE(SNAKE_DECLARE_RULE)
#undef SNAKE_DECLARE_RULE

/// Costs as much as there are modes on, however many the game has.
template <typename Visit>
void for_each_rule(Modes modes, Visit visit) {
#define SNAKE_RULE(name) &name##_rule,
    static constexpr std::array rules{SNAKE_EACH_MODE(SNAKE_RULE)};
#undef SNAKE_RULE
    static constexpr auto places = [] {
        std::array<std::uint64_t, rule_order.size()> bits{};
        for (std::size_t place = 0; place < rule_order.size(); ++place) {
            bits[static_cast<std::size_t>(rule_order[place])] = std::uint64_t{1} << place;
        }
        return bits;
    }();
    std::uint64_t left = 0;
    modes.for_each([&left](Mode mode) { left |= places[static_cast<std::size_t>(mode)]; });
    for (; left != 0; left &= left - 1) {
        visit(rules[static_cast<std::size_t>(rule_order[std::countr_zero(left)])]());
    }
}

/// Those of the `modes_in_play`. Food is served by the modes that are on alone.
template <typename Visit>
void for_each_rule(const State& state, Visit visit) {
    for_each_rule(modes_in_play(state), visit);
}

/// Of the modes that are on.
inline bool any_rule(const State& state, bool (ModeRule::*says)() const) {
    bool found = false;
    for_each_rule(state.rules.modes,
                  [&](const ModeRule& rule) { found = found || (rule.*says)(); });
    return found;
}

/// What a random number is for. No two purposes share numbers, nor does any with the food.
enum class RandomStream : std::uint8_t {
    warp = 1,
    item,
    pick_up,
    brick,
    runaway,
    respawn,
    food,
    key,
    crate,
    shield,
    mine,
    stone,
    layer,
    gate,
    bridge,
    die,
    hunter
};

/// Depends on the seed, the step and `detail` alone.
inline Random random_for(const State& state, RandomStream purpose, int detail = 0) {
    const std::uint64_t stream =
        static_cast<std::uint64_t>(purpose) << 32U | static_cast<std::uint32_t>(detail);
    return Random(state.seed ^ scramble(stream), state.steps);
}

}  // namespace snake
