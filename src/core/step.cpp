#include "snake/step.hpp"

#include <span>

#include "core/food.hpp"

namespace snake {
namespace {

/// Where one living snake is going. All moves are judged before any is made, which is why the
/// order of the seats cannot matter.
struct Move {
    Snake* snake;
    std::size_t seat;
    Cell target;
    Tile lands_on;  ///< Past a solid edge, a wall.
    bool fatal;

    bool grows() const { return lands_on == Tile::food; }
};

Move plan_move(State& state, std::size_t seat, std::optional<Direction> turn) {
    Snake& snake = state.snakes[seat];
    if (turn && is_turn(snake.heading, *turn)) {
        snake.heading = *turn;
    }
    if (const auto target = state.grid.neighbour(snake.head(), snake.heading)) {
        return {&snake, seat, *target, state.grid[*target], false};
    }
    return {&snake, seat, shifted(snake.head(), snake.heading), Tile::wall, false};
}

bool heads_collide(const Move& one, const Move& other) {
    return one.target == other.target ||
           (one.target == other.snake->head() && other.target == one.snake->head());
}

bool is_fatal(const Move& move, std::span<const Move> all) {
    bool blocked = move.lands_on == Tile::snake || move.lands_on == Tile::wall;
    for (const Move& other : all) {
        if (&other != &move && heads_collide(move, other)) {
            return true;
        }
        if (blocked && !other.grows() && other.snake->body.back().cell == move.target) {
            blocked = false;
        }
    }
    return blocked;
}

void vacate_cells(State& state, const Move& move) {
    auto& body = move.snake->body;
    if (move.fatal) {
        for (const Segment& segment : body) {
            state.grid[segment.cell] = Tile::free;
        }
    } else if (!move.grows()) {
        state.grid[body.back().cell] = Tile::free;
        body.pop_back();
    }
}

void finish_move(State& state, const Move& move, Events& events) {
    Snake& snake = *move.snake;
    if (move.fatal) {
        snake.alive = false;
        events.died[move.seat] = true;
        return;
    }
    // Filled in place, which measures a fifth faster than copying in a new `Segment`.
    Segment& head = snake.body.emplace_front();
    head.cell = move.target;
    head.entered = snake.heading;
    state.grid[move.target] = Tile::snake;
    if (move.grows()) {
        eat_food(state, snake, move.target);
        events.ate[move.seat] = true;
        events.won = snake.length() == state.open_cells;
    }
}

}  // namespace

int step_ms(const State& state) {
    if (!state.rules.rising_speed) {
        return state.rules.step_ms;
    }
    std::size_t level = 0;
    for (const int foods : rising_speed_foods) {
        level += state.foods_eaten >= foods ? 1 : 0;
    }
    return speed_level_ms[level];
}

std::chrono::microseconds step_duration(const State& state, bool boost) {
    const std::chrono::microseconds whole = std::chrono::milliseconds(step_ms(state));
    return boost && state.snakes.size() == 1 ? whole / 2 : whole;
}

Events step(State& state, const Turns& turns) {
    if (state.phase != Phase::playing) {
        return {};
    }
    ++state.steps;
    state.elapsed += step_duration(state, turns.boost);

    std::array<Move, max_seats> storage;
    std::size_t living = 0;
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        if (state.snakes[seat].alive) {
            storage[living++] = plan_move(state, seat, turns.by_seat[seat]);
        }
    }
    const std::span moves(storage.data(), living);

    for (Move& move : moves) {
        move.fatal = is_fatal(move, moves);
    }
    for (const Move& move : moves) {
        vacate_cells(state, move);
    }
    Events events;
    for (const Move& move : moves) {
        finish_move(state, move, events);
    }

    if (events.won) {
        state.phase = Phase::won;
    } else if (events.died.any() && events.died.count() == living) {
        state.phase = Phase::over;
    } else if (events.ate.any() || events.died.any()) {
        replenish_food(state);
    }
    return events;
}

}  // namespace snake
