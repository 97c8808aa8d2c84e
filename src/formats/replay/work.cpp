#include "formats/replay/work.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "formats/replay/file.hpp"
#include "snake/queries.hpp"

namespace snake::formats {
namespace {

/// A harvest comes only then.
int food_after_a_meal(State start) {
    start.foods_eaten = 1;
    return food_quota(start);
}

bool has_any_of(Modes modes, std::initializer_list<Mode> wanted) {
    return std::ranges::any_of(wanted, [modes](Mode mode) { return modes.has(mode); });
}

bool may_search_the_board(Modes modes) {
    for (const Mode never_does : {Mode::fog, Mode::sprint, Mode::runaway}) {
        modes.set(never_does, false);
    }
    return modes.any();
}

/// Runaway moves every food, and a match lays the board out again and again.
std::int64_t plain_work(const State& start) {
    const Rules& rules = start.rules;
    const bool is_match = start.snakes.size() > 1;
    const int food = is_match || rules.modes.has(Mode::runaway) ? rules.food : 0;
    const int searches =
        is_match || may_search_the_board(rules.modes) ? rules.board.area() / 256 : 0;
    // A step goes over what a level has placed, and each hunter and mine looks round it.
    const auto is_busy = [](const Piece& piece) {
        return piece.kind == piece_kinds::hunter || piece.kind == piece_kinds::mine;
    };
    const std::int64_t placed =
        start.placed_modes.any() || rules.goal != Goal::eat
            ? std::ssize(start.pieces) + 4 * std::ranges::count_if(start.pieces, is_busy)
            : 0;
    return std::ssize(start.snakes) + food + searches + placed;
}

/// What grows with the meals, for snakes that make straight for the nearest food.
class ModeWork {
public:
    ModeWork(const State& start, std::int64_t steps)
        : modes_(modes_in_play(start)),
          board_(start.rules.board),
          seats_(static_cast<double>(start.snakes.size())),
          food_(food_after_a_meal(start)),
          meals_a_step_(std::min(2 * std::sqrt(seats_ * food_ / cells()), 1.0)),
          segments_(
              std::min(seats_ * start.rules.length + meals_a_step_ * static_cast<double>(steps) / 2,
                       cells() / 2)) {}

    double total() const { return floods() + drifts() + arrows() + trails(); }

private:
    double cells() const { return board_.area(); }

    /// Among obstacles, the board is flooded at each meal and every 32 steps, to see what can be
    /// reached.
    double floods() const {
        using enum Mode;
        if (!has_any_of(modes_, {mirror, keys, crates, shields, mines, statues, bridges, tally})) {
            return 0;
        }
        return cells() * (1.0 / 32 + meals_a_step_);
    }

    double drifts() const { return modes_.has(Mode::magnet) ? (4 + seats_) * food_ : 0; }

    double arrows() const {
        return modes_.has(Mode::arrows) ? seats_ * (board_.width + board_.height) : 0;
    }

    /// Each of these goes over something as long as the snakes.
    double trails() const {
        using enum Mode;
        return has_any_of(modes_, {statues, hedges, echo, holes, layers, scraps}) ? segments_ : 0;
    }

    Modes modes_;
    BoardSize board_;
    double seats_;
    double food_;
    double meals_a_step_;
    double segments_;  ///< Half way through the round.
};

/// The mean over a round of so many steps.
std::int64_t work_of_a_step(const State& start, std::int64_t steps) {
    return plain_work(start) + std::llround(ModeWork(start, steps).total());
}

}  // namespace

std::int64_t most_steps_within(std::int64_t work, const State& start) {
    std::int64_t fits = 0;
    for (std::int64_t too_many = max_replay_steps + 1; too_many - fits > 1;) {
        const std::int64_t steps = std::midpoint(fits, too_many);
        (steps * work_of_a_step(start, steps) <= work ? fits : too_many) = steps;
    }
    return fits;
}

}  // namespace snake::formats
