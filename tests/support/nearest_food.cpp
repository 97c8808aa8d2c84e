#include "support/nearest_food.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <limits>
#include <set>
#include <tuple>
#include <vector>

#include "bots/bot_seats.hpp"
#include "snake/queries.hpp"

namespace snake::test {
namespace {

using Route = std::deque<Direction>;

/// What it may go for, the most wanted first.
enum class Errand : std::uint8_t { exit, room, food, key, crate };

constexpr std::array errands{Errand::exit, Errand::room, Errand::food, Errand::key, Errand::crate};

/// A place is safe if the snake can go on from it for its length and this many steps more.
constexpr int spare_steps = 4;
constexpr int most_tries_to_escape = 400;
constexpr std::size_t most_places = 6000;

std::array<Direction, 3> ways_on(const State& state) {
    const Direction heading = state.snakes.front().heading;
    return {heading, clockwise(heading), anticlockwise(heading)};
}

State after(State state, Direction way, Turns turns = {}) {
    turns.by_seat.front() = way;
    take_step(state, turns);
    return state;
}

int count_of(const State& state, PieceKind kind) {
    return static_cast<int>(std::ranges::count(state.pieces, kind, &Piece::kind));
}

void turn_to_wall(State& state, const Snake& snake) {
    for (const Segment& segment : snake.body) {
        if (snake.alive && state.grid[segment.cell] == Tile::snake) {
            state.grid[segment.cell] = Tile::wall;
            --state.open_cells;
        }
    }
}

/// Nobody knows where rivals will go, so a route is planned as if they were walls.
State with_rivals_still(State state) {
    if (state.rules.goal == Goal::outlast) {
        for (; state.snakes.size() > 1; state.snakes.pop_back()) {
            turn_to_wall(state, state.snakes.back());
        }
        state.rules.goal = Goal::survive;
        state.rules.steps_to_last = max_steps_to_last;
    }
    return state;
}

/// The longest route that it finds without a crash, of `steps` at most. One that wins is padded.
Route escape(const State& state, int steps, int& tries) {
    Route best;
    if (state.phase == Phase::won) {
        best.assign(steps, state.snakes.front().heading);
    }
    for (const Direction way : ways_on(state)) {
        if (std::ssize(best) == steps || --tries < 0) {
            break;
        }
        if (const State next = after(state, way); next.phase != Phase::over) {
            Route route = escape(next, steps - 1, tries);
            route.push_front(way);
            if (route.size() > best.size()) {
                best = std::move(route);
            }
        }
    }
    return best;
}

int steps_to_be_safe(const State& state) {
    return state.snakes.front().length() + spare_steps;
}

Route escape(const State& state) {
    int tries = most_tries_to_escape;
    return escape(state, steps_to_be_safe(state), tries);
}

bool is_safe(const State& state) {
    return std::ssize(escape(state)) == steps_to_be_safe(state);
}

bool is_due(Errand errand, const State& state) {
    switch (errand) {
        case Errand::exit: return is_exit_open(state);
        case Errand::room:
            return state.rules.goal == Goal::fill &&
                   state.snakes.front().length() >= count_of(state, piece_kinds::room);
        case Errand::food: return !state.food.empty();
        case Errand::key: return count_of(state, piece_kinds::key) > 0;
        case Errand::crate: return count_of(state, piece_kinds::goal) > 0;
    }
    return false;
}

bool is_done(Errand errand, const State& before, const State& now) {
    const auto has_fewer = [&](PieceKind kind) {
        return count_of(now, kind) < count_of(before, kind);
    };
    const auto cells_filled = [](const State& state) {
        return goal_progress(state).value_or(GoalProgress{}).done;
    };
    switch (errand) {
        case Errand::exit: return now.phase == Phase::won;
        case Errand::room: return cells_filled(now) > cells_filled(before);
        case Errand::food: return now.foods_eaten > before.foods_eaten;
        case Errand::key: return has_fewer(piece_kinds::key);
        case Errand::crate: return has_fewer(piece_kinds::goal);
    }
    return false;
}

int distance_to_a_goal(const State& state, Cell cell) {
    int least = std::numeric_limits<int>::max();
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::goal) {
            least = std::min(least, distance(state.grid, cell, piece.cell));
        }
    }
    return least;
}

struct Place {
    State state;
    Route route;
    std::optional<Cell> crate;  ///< Where the one that this route has pushed lies now.
};

/// Nothing for a crash. A route pushes one crate at most, and never away from the goals.
std::optional<Place> step_from(const Place& place, Direction way) {
    const State& state = place.state;
    const Cell cell = destination(state, state.snakes.front(), way).cell;
    std::optional<Cell> crate = place.crate;
    if (std::ranges::any_of(state.pieces, [cell](const Piece& piece) {
            return piece.cell == cell && piece.kind == piece_kinds::crate;
        })) {
        crate = state.grid.neighbour(cell, way);
        if (!crate || place.crate.value_or(cell) != cell ||
            distance_to_a_goal(state, *crate) > distance_to_a_goal(state, cell)) {
            return std::nullopt;
        }
    }
    Place next{after(state, way), place.route, crate};
    if (next.state.phase == Phase::over || has_lost_a_crate(next.state)) {
        return std::nullopt;
    }
    next.route.push_back(way);
    return next;
}

/// The shortest that ends in a safe place; empty if it finds none.
Route route_for(Errand errand, const State& start) {
    std::deque<Place> queue{{start, {}, std::nullopt}};
    std::set<std::tuple<Cell, Direction, std::optional<Cell>>> seen;
    for (; !queue.empty() && seen.size() < most_places; queue.pop_front()) {
        for (const Direction way : ways_on(queue.front().state)) {
            auto next = step_from(queue.front(), way);
            if (!next) {
                continue;
            }
            const Snake& snake = next->state.snakes.front();
            if (is_done(errand, start, next->state)) {
                if (is_safe(next->state)) {
                    return next->route;
                }
            } else if (seen.emplace(snake.head(), snake.heading, next->crate).second) {
                queue.push_back(std::move(*next));
            }
        }
    }
    return {};
}

Route choose_route(const State& state) {
    for (const Errand errand : errands) {
        if (is_due(errand, state)) {
            if (Route route = route_for(errand, state); !route.empty()) {
                return route;
            }
        }
    }
    return escape(state);
}

/// The way out of a rival's path that leaves the longest escape.
Direction dodge(const State& state, const Turns& rivals) {
    return std::ranges::max(ways_on(state), {}, [&](Direction way) {
        const State next = after(state, way, rivals);
        return next.phase == Phase::over ? -1 : std::ssize(escape(with_rivals_still(next)));
    });
}

}  // namespace

State play_nearest_food(const Setup& setup, std::int64_t most_steps) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bots::BotSeats rivals(setup);
    Route route;
    while (state.phase == Phase::playing && state.steps < most_steps) {
        if (route.empty()) {
            route = choose_route(with_rivals_still(state));
        }
        const Turns turns = rivals.turns(state);
        if (route.empty() || after(state, route.front(), turns).phase == Phase::over) {
            route = {dodge(state, turns)};
        }
        State next = after(state, route.front(), turns);
        route.pop_front();
        if (next.food != state.food) {
            route.clear();
        }
        state = std::move(next);
    }
    return state;
}

}  // namespace snake::test
