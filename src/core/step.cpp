#include "snake/step.hpp"

#include <utility>

#include "core/cells.hpp"
#include "core/food.hpp"
#include "core/items.hpp"
#include "core/rule.hpp"
#include "core/versus/bouts.hpp"
#include "core/versus/referee.hpp"

namespace snake {
namespace {

/// Somewhere with room ahead if possible. On a full board the warp is as good as a wall.
void leave_by_random_exit(const State& state, Move& move) {
    constexpr int room = 4;
    const Random random = chance(state, Draw::warp, state.grid.index(move.target));
    for (const int wanted : {room, 0}) {
        const auto exit = find_free_cell(state, random, [&](Cell cell) {
            return free_run(state.grid, {cell, move.snake->heading}, wanted) == wanted;
        });
        if (exit) {
            move.target = *exit;
            move.lands_on = Tile::free;
            return;
        }
    }
    move.lands_on = Tile::wall;
}

Direction heading_after(const Snake& snake, std::optional<Direction> turn) {
    return turn && snake.can_turn(*turn) ? *turn : snake.heading;
}

Move plan_move(State& state, std::size_t seat, std::optional<Direction> turn) {
    Snake& snake = state.snakes[seat];
    snake.heading = heading_after(snake, turn);
    const auto target = state.grid.destination(snake.head(), snake.heading);
    if (!target) {
        return {&snake, seat, shifted(snake.head(), snake.heading), Tile::wall, Fate::moves};
    }
    Move move{&snake, seat, *target, state.grid[*target], Fate::moves};
    if (move.lands_on == Tile::warp) {
        leave_by_random_exit(state, move);
    }
    return move;
}

bool heads_collide(const Move& one, const Move& other) {
    return one.target == other.target ||
           (one.target == other.snake->head() && other.target == one.snake->head());
}

Fate fate_of(const State& state, const Move& move, std::span<const Move> all) {
    bool blocked = move.lands_on == Tile::snake || move.lands_on == Tile::wall;
    for (const Move& other : all) {
        if (&other != &move && heads_collide(move, other)) {
            return Fate::collides;
        }
        if (blocked && !other.grows() && other.snake->body.back().cell == move.target) {
            blocked = is_crossing(state, move.target);
        }
    }
    return blocked ? Fate::blocked : Fate::moves;
}

inline void put_head(State& state, Snake& snake, Cell target) {
    // Filled in place, which measures a fifth faster than copying in a new `Segment`.
    Segment& head = snake.body.emplace_front();
    head.cell = target;
    head.entered = snake.heading;
    snake.gait = Gait::moved;
    if (std::exchange(state.grid[target], Tile::snake) == Tile::snake) {
        state.crossings.push_back(target);
    }
}

void vacate_cells(State& state, const Move& move) {
    if (move.fatal()) {
        for (const Segment& segment : move.snake->body) {
            vacate(state, segment.cell);
        }
    } else if (move.fate == Fate::moves && !move.grows()) {
        lift_tail(state, *move.snake);
    }
}

void finish_move(State& state, const Move& move, Events& events) {
    Snake& snake = *move.snake;
    if (move.fatal()) {
        snake.alive = false;
        events.died[move.seat] = true;
        return;
    }
    if (move.fate == Fate::stays) {
        events.bumped[move.seat] = std::exchange(snake.gait, Gait::stopped) != Gait::stopped;
        return;
    }
    put_head(state, snake, move.target);
    if (move.grows()) {
        eat_food(state, snake, move.target);
        events.ate[move.seat] = true;
    }
}

void judge_moves(const State& state, std::span<Move> moves) {
    for (Move& move : moves) {
        move.fate = fate_of(state, move, moves);
    }
}

void make_moves(State& state, std::span<const Move> moves, Events& events) {
    for (const Move& move : moves) {
        vacate_cells(state, move);
    }
    for (const Move& move : moves) {
        finish_move(state, move, events);
    }
}

/// The same judging and moving, with each rule having its say in between.
void move_by_the_modes(State& state, std::span<Move> moves, Events& events) {
    for (Move& move : moves) {
        for_each_rule(state, [&](const Rule& rule) { rule.aim(state, move); });
    }
    judge_moves(state, moves);
    for_each_rule(state, [&](const Rule& rule) { rule.judge(state, moves); });

    std::array<Outcome, max_seats> outcomes;
    std::size_t living = 0;
    std::vector<Food> food_before;
    for (const Move& move : moves) {
        if (move.fatal()) {
            continue;
        }
        Outcome& outcome = outcomes[living++] = {move.snake, move.seat, move.snake->score};
        if (move.fate == Fate::moves && move.grows()) {
            outcome.ate = true;
            food_before = state.food;
        } else if (move.fate == Fate::moves && move.lands_on == Tile::item) {
            outcome.item = take_item(state, move.target);
        }
    }
    const Aftermath aftermath{{outcomes.data(), living}, food_before, state.foods_eaten, events};
    make_moves(state, moves, events);
    age_items(state);
    for_each_rule(state, [&](const Rule& rule) { rule.settle(state, aftermath); });
    for_each_rule(state, [&](const Rule& rule) { rule.furnish(state, aftermath); });
}

bool is_won(const State& state) {
    const auto covers_board = [&state](const Snake& snake) {
        return snake.alive && snake.length() - std::ssize(state.crossings) == state.open_cells;
    };
    return (state.rules.target > 0 && state.foods_eaten >= state.rules.target) ||
           std::ranges::any_of(state.snakes, covers_board);
}

void conclude(State& state, Events& events) {
    events.won = is_won(state);
    if (events.won) {
        state.phase = Phase::won;
    } else if (std::ranges::none_of(state.snakes, &Snake::alive)) {
        state.phase = Phase::over;
    } else if (state.phase == Phase::playing) {
        replenish_food(state);
    }
}

/// Nearly every step of the plain game takes a lone snake to a free cell, which needs no judging.
bool glide_alone(State& state, std::optional<Direction> turn) {
    if (state.snakes.size() != 1 || state.rules.modes.any() || state.contest) {
        return false;
    }
    Snake& snake = state.snakes.front();
    const Direction heading = heading_after(snake, turn);
    const Cell target = shifted(snake.head(), heading);
    if (!snake.alive || !state.grid.size().contains(target) || state.grid[target] != Tile::free) {
        return false;
    }
    snake.heading = heading;
    lift_tail(state, snake);
    put_head(state, snake, target);
    return true;
}

Events move_everyone(State& state, const Turns& turns) {
    Events events;
    if (is_between_bouts(state)) {
        rest(state, events);
        return events;
    }

    std::array<Move, max_seats> storage;
    std::size_t living = 0;
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        if (state.snakes[seat].alive) {
            storage[living++] = plan_move(state, seat, turns.by_seat[seat]);
        }
    }
    const std::span moves(storage.data(), living);

    if (state.rules.modes.any()) {
        move_by_the_modes(state, moves, events);
    } else {
        judge_moves(state, moves);
        make_moves(state, moves, events);
    }
    if (state.contest) {
        referee(state, events);
    } else if (state.rules.modes.any() || events.ate.any() || events.died.any()) {
        conclude(state, events);
    }
    return events;
}

}  // namespace

Events step(State& state, const Turns& turns) {
    if (state.phase != Phase::playing) {
        return {};
    }
    state.elapsed += step_duration(state, turns.boost);
    ++state.steps;
    return glide_alone(state, turns.by_seat.front()) ? Events{} : move_everyone(state, turns);
}

}  // namespace snake
