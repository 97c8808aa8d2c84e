#include "core/referee.hpp"

#include <algorithm>

#include "core/board.hpp"
#include "core/fairness.hpp"
#include "core/serving.hpp"
#include "snake/contest.hpp"

namespace snake {
namespace {

using Stage = Contest::Stage;

constexpr std::chrono::milliseconds aftermath_time{1500};

/// The same snake, alive again in another body.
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

/// What a snake that returns into a race asks of a place.
struct Needs {
    int length = 1;
    int room_ahead = 0;
    bool out_of_rivals_way = false;
};

/// A straight snake with its head at `start`, if the place meets the needs.
std::optional<Snake> body_at(const State& state, Start start, Needs needs) {
    const Grid& grid = state.grid;
    const Direction back = opposite(start.heading);
    if (grid[start.head] != Tile::free ||
        free_run(grid, start, needs.room_ahead) < needs.room_ahead ||
        free_run(grid, {start.head, back}, needs.length - 1) < needs.length - 1 ||
        (needs.room_ahead > 0 && is_near_a_head(state, start.head))) {
        return std::nullopt;
    }
    Snake snake{.body = {{start.head, start.heading}}, .heading = start.heading};
    while (snake.length() < needs.length) {
        snake.body.push_back({*grid.neighbour(snake.body.back().cell, back), start.heading});
    }
    const auto is_in_the_way = [&](const Segment& segment) {
        return needs.out_of_rivals_way &&
               (is_ahead_of_a_head(state, segment.cell) || is_covered(state, segment.cell) ||
                stops_the_twin(state, segment.cell));
    };
    const bool is_safe =
        needs.room_ahead == 0 || is_safe_to_run(state, snake, start, needs.room_ahead);
    return is_safe && std::ranges::none_of(snake.body, is_in_the_way) ? std::optional(snake)
                                                                      : std::nullopt;
}

/// Its own start if that is safe, else any safe place, else a cell for a head alone.
std::optional<Snake> find_return_place(const State& state, int seat) {
    const Snake& first = state.contest->lineup[seat];
    const bool out_of_rivals_way = state.version >= 2 || state.rules.versus == Versus::co_op;
    const Needs safe{first.length(), reaction_steps, out_of_rivals_way};
    if (auto body = body_at(state, {first.head(), first.heading}, safe)) {
        return body;
    }
    const Random random = random_for(state, RandomStream::respawn, seat);
    for (const Needs needs : {safe, Needs{.out_of_rivals_way = out_of_rivals_way}, Needs{}}) {
        const auto body = [&](Cell head) { return body_at(state, {head, first.heading}, needs); };
        if (const auto head = find_free_cell(state, random, body)) {
            return body(*head);
        }
    }
    return std::nullopt;
}

void respawn(State& state, EventList& events) {
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        Snake& snake = state.snakes[seat];
        if (!snake.alive && state.elapsed - snake.since >= respawn_time) {
            if (const auto body = find_return_place(state, seat)) {
                revive(state, snake, *body);
                events.push_back({EventKind::returned, seat, snake.head()});
            }
        }
    }
}

void close_ring(State& state, int ring, EventList& events) {
    const BoardSize board = state.grid.size();
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        const Snake& snake = state.snakes[seat];
        if (snake.alive && ring_of(board, snake.head()) < ring) {
            kill(state, seat, Death::ring, events);
        }
    }
    for (int position = 0; position < board.area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        if (ring_of(board, cell) == ring && is_open(state.grid[cell])) {
            state.contest->hardening.push_back(cell);
        }
    }
}

/// Walls in a bout that drags, and kills whoever stays outside.
void close_in(State& state, EventList& events) {
    const auto closing = next_closing(state);
    ++state.contest->fight_steps;
    if (closing && closing->steps_left == 1) {
        close_ring(state, closing->ring, events);
    }
    std::erase_if(state.contest->hardening, [&state](Cell cell) {
        const bool is_clear = state.grid[cell] != Tile::snake;
        if (is_clear) {
            turn_to_wall(state, cell);
        }
        return is_clear;
    });
}

void begin_bout(State& state) {
    Contest& contest = *state.contest;
    ++contest.bout;
    contest.stage = Stage::countdown;
    contest.stage_ends = state.elapsed + bout_countdown;
    contest.fight_steps = 0;
    contest.hardening.clear();

    state.grid = contest.arena;
    state.walls_changed_at = state.steps;
    state.food.clear();
    state.items.clear();
    state.pieces.clear();
    state.crossings.clear();
    state.foods_eaten = 0;
    // Two starts mirror each other, but more are not all as good, so those go round.
    if (state.snakes.size() > 2) {
        std::rotate(contest.lineup.begin(), contest.lineup.begin() + 1, contest.lineup.end());
    }
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        revive(state, state.snakes[seat], contest.lineup[seat]);
    }
    stock_board(state);
}

std::optional<int> first_survivor(const State& state) {
    const auto survivor = std::ranges::find_if(state.snakes, &Snake::alive);
    return survivor == state.snakes.end()
               ? std::nullopt
               : std::optional(static_cast<int>(survivor - state.snakes.begin()));
}

bool are_rivals_left(const State& state) {
    const auto first = first_survivor(state);
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        if (state.snakes[seat].alive && !are_allies(state, *first, seat)) {
            return true;
        }
    }
    return false;
}

/// Returns whether the match is over with it. Draws count too, so that every match ends.
bool end_bout(State& state, EventList& events) {
    Contest& contest = *state.contest;
    contest.stage = Stage::aftermath;
    contest.stage_ends = state.elapsed + aftermath_time;
    const auto survivor = first_survivor(state);
    if (!survivor) {
        return ++contest.draws == state.rules.bouts;
    }
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        if (are_allies(state, *survivor, seat)) {
            events.push_back({EventKind::won_bout, seat, state.snakes[seat].head()});
            ++state.snakes[seat].wins;
        }
    }
    return state.snakes[*survivor].wins == state.rules.bouts;
}

void end_match(State& state) {
    const std::vector<int> seats = ranking(state);
    const auto runner_up = std::ranges::find_if(
        seats, [&](int seat) { return !are_allies(state, seats.front(), seat); });
    const bool is_won = runner_up != seats.end() && is_ahead(state, seats.front(), *runner_up);
    state.phase = is_won ? Phase::won : Phase::over;
}

bool time_is_up(const State& state) {
    return time_left(state) == std::chrono::microseconds{0};
}

}  // namespace

void begin_contest(State& state, const Setup& setup) {
    const HeadStart& head_start = setup.head_start;
    state.contest = Contest{.arena = state.grid,
                            .lineup = state.snakes,
                            .bout = head_start.bout,
                            .draws = head_start.draws,
                            .teams = setup.teams};
    for (std::size_t seat = 0; seat < head_start.wins.size(); ++seat) {
        state.snakes[seat].wins = head_start.wins[seat];
        state.snakes[seat].score = head_start.scores[seat];
    }
}

void wait_between_bouts(State& state) {
    Contest& contest = *state.contest;
    for (Snake& snake : state.snakes) {
        snake.gait = Gait::waited;
    }
    if (time_is_up(state)) {
        end_match(state);
    } else if (state.elapsed >= contest.stage_ends && contest.stage == Stage::aftermath) {
        begin_bout(state);
    } else if (state.elapsed >= contest.stage_ends) {
        contest.stage = Stage::fight;
    }
}

void referee_step(State& state, EventList& events) {
    const bool in_bouts = state.rules.versus == Versus::last_alive;
    if (in_bouts) {
        close_in(state, events);
    }
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        if (happened(events, EventKind::died, seat)) {
            state.snakes[seat].since = state.elapsed;
            state.contest->crashes += state.rules.versus == Versus::co_op ? 1 : 0;
        }
    }
    const bool bout_is_over = in_bouts && !are_rivals_left(state);
    if ((bout_is_over && end_bout(state, events)) || time_is_up(state) || lives_left(state) == 0) {
        end_match(state);
        return;
    }
    if (!in_bouts) {
        respawn(state, events);
    }
    replenish_food(state);
}

}  // namespace snake
