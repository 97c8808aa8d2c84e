#include "bots/solver/steps_bound.hpp"

#include <algorithm>

#include "snake/queries.hpp"

namespace snake::bots {
namespace {

/// The table of round trips doubles with each. A trip past only some foods is a bound too.
constexpr std::size_t most_stops = 12;

/// Where food lies, or will once a crate is pushed there.
void list_servings(const State& state, std::vector<Cell>& cells) {
    cells.clear();
    for (const Food& food : state.food) {
        cells.push_back(food.cell);
    }
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::goal) {
            cells.push_back(piece.cell);
        }
    }
}

/// 0 if it may be eaten at any time.
int turn_of_food(const State& state, Cell cell) {
    const Piece* badge = find_piece(state, piece_kinds::number, cell);
    return badge != nullptr ? badge->value.value_or(0) : 0;
}

int short_of_the_goal(const State& state) {
    const auto progress = goal_progress(state);
    return progress ? progress->needed - progress->done : Distances::never;
}

/// For the goals that count foods. Where a full board wins too, that may come first.
int foods_to_go(const State& state) {
    if (state.rules.goal == Goal::exit || state.rules.food == 0) {
        return short_of_the_goal(state);
    }
    const auto fills_a_cell = [](const Piece& piece) { return piece.kind.tile == Tile::piece; };
    const int uncovered = state.open_cells - state.snakes.front().length() -
                          static_cast<int>(std::ranges::count_if(state.pieces, fills_a_cell));
    return state.rules.target > 0 ? std::min(uncovered, short_of_the_goal(state)) : uncovered;
}

bool needs_all_its_food(const State& state) {
    const Goal goal = state.rules.goal;
    return state.rules.food == 0 && goal != Goal::survive && goal != Goal::fill &&
           foods_to_go(state) == count_servings(state);
}

}  // namespace

StepsBound::StepsBound(const State& start, std::size_t most_bytes)
    : distances_(start, most_bytes), needs_all_food_(needs_all_its_food(start)) {
    for (const Piece& piece : start.pieces) {
        if (piece.kind == piece_kinds::exit) {
            exits_.push_back(piece.cell);
        }
    }
    if (needs_all_food_) {
        choose_stops(start);
    }
}

std::optional<int> StepsBound::operator()(const State& state) {
    // A mode may move the food, the walls or the head, or feed a snake twice in a step.
    if (state.rules.modes.any()) {
        return 1;
    }
    list_servings(state, servings_);
    int steps = 0;
    switch (state.rules.goal) {
        case Goal::survive: steps = to_last(state); break;
        case Goal::fill: steps = to_fill(state); break;
        default: steps = to_finish(state); break;
    }
    return steps < Distances::never ? std::optional(std::max(steps, 1)) : std::nullopt;
}

std::size_t StepsBound::bytes() const {
    return distances_.bytes() + trips_.size() * sizeof(int);
}

void StepsBound::choose_stops(const State& start) {
    list_servings(start, servings_);
    const std::size_t count = std::min(servings_.size(), most_stops);
    stops_.reserve(count);
    for (std::size_t stop = 0; stop < count; ++stop) {
        stops_.push_back({servings_[stop * servings_.size() / count]});
    }
    // A crate's goal under a numbered food is there to eat again, out of turn.
    const auto turn_of = [&](const Stop& stop) {
        return std::ranges::count(servings_, stop.cell) == 1 ? turn_of_food(start, stop.cell) : 0;
    };
    for (Stop& stop : stops_) {
        for (unsigned bit = 1; const Stop& other : stops_) {
            stop.after |= turn_of(other) > 0 && turn_of(other) < turn_of(stop) ? bit : 0;
            bit *= 2;
        }
    }
    trips_.assign(count << count, -1);
}

int StepsBound::to_finish(const State& state) {
    // A warp can bring a head onto a cornered crate from the side of the wall.
    if (needs_all_food_ && state.grid.warps().empty() && has_lost_a_crate(state)) {
        return Distances::never;
    }
    unsigned left = 0;
    for (unsigned bit = 1; const Stop& stop : stops_) {
        left |= std::ranges::find(servings_, stop.cell) != servings_.end() ? bit : 0;
        bit *= 2;
    }
    return std::max(to_eat(state, foods_to_go(state)),
                    round_trip(state.snakes.front().head(), left));
}

int StepsBound::to_last(const State& state) {
    const int wait = short_of_the_goal(state);
    const int first_meal = to_eat(state, 1);
    const int most_foods = state.rules.food > 0 ? wait : static_cast<int>(servings_.size());
    int least = wait;
    for (int foods = 1; foods <= most_foods && first_meal + foods - 1 < least; ++foods) {
        least = std::max(first_meal + foods - 1, wait - foods * steps_a_food_saves);
    }
    return least;
}

int StepsBound::to_fill(const State& state) {
    const Snake& snake = state.snakes.front();
    int cells = 0;
    int uncovered = 0;
    int nearest = Distances::never;
    int furthest = 0;
    for (const Piece& piece : state.pieces) {
        cells += piece.kind == piece_kinds::room ? 1 : 0;
        if (piece.kind == piece_kinds::room && state.grid[piece.cell] != Tile::snake) {
            const int steps = distances_.steps(snake.head(), piece.cell);
            nearest = std::min(nearest, steps);
            furthest = std::max(furthest, steps);
            ++uncovered;
        }
    }
    return std::max({uncovered > 0 ? nearest + uncovered - 1 : 0, furthest,
                     to_eat(state, cells - snake.length())});
}

int StepsBound::to_eat(const State& state, int foods) {
    if (foods <= 0) {
        return 0;
    }
    if (std::ssize(servings_) < state.rules.food) {
        return foods;  // The next may be served right by the head.
    }
    if (state.rules.food == 0 && std::ssize(servings_) < foods) {
        return Distances::never;
    }
    int nearest = Distances::never;
    for (const Cell cell : servings_) {
        nearest = std::min(nearest, distances_.steps(state.snakes.front().head(), cell));
    }
    return nearest + foods - 1;
}

int StepsBound::to_an_exit(Cell from) {
    int nearest = exits_.empty() ? 0 : Distances::never;
    for (const Cell exit : exits_) {
        nearest = std::min(nearest, distances_.steps(from, exit));
    }
    return nearest;
}

int StepsBound::round_trip(Cell from, unsigned left) {
    if (left == 0) {
        return to_an_exit(from);
    }
    int least = Distances::never;
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        const Stop& stop = stops_[index];
        const unsigned rest = left & ~(1U << index);
        if (rest != left && (stop.after & left) == 0) {
            int& onward = trips_[rest * stops_.size() + index];
            onward = onward < 0 ? round_trip(stop.cell, rest) : onward;
            least = std::min(least, distances_.steps(from, stop.cell) + onward);
        }
    }
    return least;
}

}  // namespace snake::bots
