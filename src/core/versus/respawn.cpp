#include "core/cells.hpp"
#include "core/rule.hpp"
#include "core/versus/bouts.hpp"
#include "core/versus/referee.hpp"

namespace snake {
namespace {

constexpr int room_to_react = 4;

bool is_safe(const State& state, Start start, int length, int room) {
    return state.grid[start.head] == Tile::free && free_run(state.grid, start, room) == room &&
           free_run(state.grid, {start.head, opposite(start.heading)}, length - 1) == length - 1 &&
           (room == 0 || !is_near_a_head(state, start.head));
}

Snake straight_snake(const Grid& grid, Start start, int length) {
    Snake snake{.body = {{start.head, start.heading}}, .heading = start.heading};
    while (snake.length() < length) {
        snake.body.push_back(
            {*grid.neighbour(snake.body.back().cell, opposite(start.heading)), start.heading});
    }
    return snake;
}

/// Its own start if that is safe, else any safe place, else any cell for a head alone.
std::optional<Snake> find_body(const State& state, std::size_t seat) {
    const Snake& first = state.contest->lineup[seat];
    if (is_safe(state, {first.head(), first.heading}, first.length(), room_to_react)) {
        return first;
    }
    const Random random = chance(state, Draw::respawn, static_cast<int>(seat));
    for (const auto& [length, room] : {std::pair{first.length(), room_to_react}, {1, 0}}) {
        const auto head =
            find_free_cell(state, random, [&, length = length, room = room](Cell cell) {
                return is_safe(state, {cell, first.heading}, length, room);
            });
        if (head) {
            return straight_snake(state.grid, {*head, first.heading}, length);
        }
    }
    return std::nullopt;
}

}  // namespace

void revive(State& state, Snake& snake, const Snake& body) {
    snake = {.body = body.body,
             .heading = body.heading,
             .score = snake.score,
             .eaten = snake.eaten,
             .gait = Gait::waited,
             .wins = snake.wins,
             .since = state.elapsed};
    for (const Segment& segment : snake.body) {
        state.grid[segment.cell] = Tile::snake;
    }
}

void respawn(State& state) {
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        Snake& snake = state.snakes[seat];
        if (!snake.alive && state.elapsed - snake.since >= respawn_time) {
            if (const auto body = find_body(state, seat)) {
                revive(state, snake, *body);
            }
        }
    }
}

}  // namespace snake
