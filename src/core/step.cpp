#include "snake/step.hpp"

#include <algorithm>
#include <utility>

#include "core/board.hpp"
#include "core/crash.hpp"
#include "core/fairness.hpp"
#include "core/goal.hpp"
#include "core/referee.hpp"
#include "core/serving.hpp"
#include "snake/contest.hpp"

namespace snake {
namespace {

/// Somewhere with room ahead if possible. On a full board the warp is as good as a wall.
Destination random_exit(const State& state, const Snake& snake, Cell warp) {
    const Random random = random_for(state, RandomStream::warp, state.grid.index(warp));
    for (const int room : {reaction_steps, 0}) {
        const auto exit = find_free_cell(state, random, [&](Cell cell) {
            return free_run(state.grid, {cell, snake.heading}, room) == room &&
                   is_safe_to_run(state, snake, {cell, snake.heading}, room);
        });
        if (exit) {
            return arrival(state, snake, *exit, snake.heading);
        }
    }
    return {warp};
}

std::vector<Move> plan_moves(State& state, Turns turns) {
    for_each_rule(state, [&](const ModeRule& rule) { rule.steer(state, turns); });
    std::vector<Move> moves;
    moves.reserve(state.snakes.size());
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        if (Snake& snake = state.snakes[seat]; snake.alive) {
            snake.heading = heading_after(snake, turns.by_seat[seat]);
            // Filled in place: copying in a new `Move` slows a step of eight snakes by a fifth.
            Move& move = moves.emplace_back(snake, seat);
            move.to = destination(state, snake, snake.heading);
            if (move.to.passage == Passage::unknown) {
                move.to = random_exit(state, snake, move.to.cell);
            }
        }
    }
    return moves;
}

/// What `destination` cannot know: heads that meet, and rivals' tails that move out of the way.
bool crashes(const State& state, const Move& move, std::span<const Move> all) {
    const auto meets = [&move](const Move& other) { return do_heads_meet(move, other); };
    const auto makes_way = [&](const Move& other) {
        return &other != &move && other.to.tile != Tile::food &&
               is_leaving(state, *other.snake, move.to.cell);
    };
    Destination to = move.to;
    if (to.tile == Tile::snake && std::ranges::any_of(all, makes_way)) {
        to.passage = Passage::open;
        for_each_rule(state, [&](const ModeRule& rule) {
            rule.check_entry(state, *move.snake, move.snake->heading, to);
        });
    }
    return to.passage == Passage::blocked || std::ranges::any_of(all, meets);
}

void resolve_collisions(const State& state, std::span<Move> moves) {
    for (Move& move : moves) {
        move.fate = crashes(state, move, moves) ? Fate::crashes : Fate::moves;
    }
    for_each_rule(state, [&](const ModeRule& rule) { rule.resolve_collisions(state, moves); });
    for (Move& move : moves) {
        if (move.fate == Fate::crashes) {
            move.cause = cause_of_crash(state, move, moves);
        }
    }
}

inline void put_head(State& state, Snake& snake, Cell cell) {
    // Filled in place, which measures a fifth faster than copying in a new `Segment`.
    Segment& head = snake.body.emplace_front();
    head.cell = cell;
    head.entered = snake.heading;
    snake.gait = Gait::moved;
    if (std::exchange(state.grid[cell], Tile::snake) == Tile::snake) {
        state.crossings.push_back(cell);
    }
}

/// A snake that eats keeps its tail in that step, and one that is still growing in the next.
void move_tail(State& state, const Move& move) {
    if (move.to.tile == Tile::food) {
        return;
    }
    if (move.snake->growing > 0) {
        --move.snake->growing;
    } else {
        remove_tail(state, *move.snake);
    }
}

/// Drops the crashes from `moves`. Every tail moves before any head, which may follow it.
void make_moves(State& state, std::vector<Move>& moves, EventList& events) {
    for (const Move& move : moves) {
        if (move.fate == Fate::crashes) {
            kill(state, move.seat, move.cause, events);
        } else if (move.fate == Fate::moves) {
            move_tail(state, move);
        }
    }
    std::erase_if(moves, [](const Move& move) { return move.fate == Fate::crashes; });
    for (Move& move : moves) {
        if (move.fate == Fate::moves) {
            put_head(state, *move.snake, move.to.cell);
            if (move.to.tile != Tile::free) {
                take(state, move, move.to.cell, move.to.tile, events);
            }
        } else if (std::exchange(move.snake->gait, Gait::stopped) != Gait::stopped) {
            events.push_back({EventKind::bumped, move.seat, move.snake->head()});
        }
    }
}

/// So that no mode favours a seat, by laying or taking its things first.
void order_by_place(std::vector<Move>& moves) {
    std::ranges::sort(moves, {},
                      [](const Move& move) { return std::pair(move.from.cell, move.to.cell); });
}

/// A rule may kill a snake that has moved, which the later rules must then leave alone.
std::span<const Move> survivors_of(std::vector<Move>& moves) {
    const auto is_alive = [](const Move& move) { return move.snake->alive; };
    if (std::ranges::all_of(moves, is_alive)) {
        return moves;
    }
    return {moves.begin(), std::stable_partition(moves.begin(), moves.end(), is_alive)};
}

/// Where a snake took two things at once, each brought half.
void credit_points(std::span<const Move> moves, EventList& events) {
    for (Event& event : events) {
        if (takes_something(event.kind)) {
            const Move& move = *std::ranges::find(moves, event.seat, &Move::seat);
            const auto taken = std::ranges::count_if(events, [&event](const Event& other) {
                return takes_something(other.kind) && other.seat == event.seat;
            });
            event.points = (move.snake->score - move.score_before) / static_cast<int>(taken);
        }
    }
}

void decide_outcome(State& state) {
    Phase phase = plain_outcome(state);
    for_each_rule(state, [&](const ModeRule& rule) { phase = rule.outcome(state, phase); });
    state.phase = phase;
    if (phase == Phase::playing) {
        replenish_food(state);
    }
}

void move_snakes(State& state, const Turns& turns, EventList& events) {
    const int eaten_before = state.foods_eaten;
    std::vector<Move> moves = plan_moves(state, turns);
    resolve_collisions(state, moves);
    make_moves(state, moves, events);
    if (modes_in_play(state).any()) {
        order_by_place(moves);
    }
    for_each_rule(state, [&](const ModeRule& rule) {
        for (Move& move : moves) {
            if (move.fate == Fate::moves) {
                rule.after_landing(state, move, events);
            }
        }
    });
    age_items(state);

    const auto result = [&] { return StepResult{survivors_of(moves), eaten_before, events}; };
    for_each_rule(state, [&](const ModeRule& rule) { rule.after_move(state, result()); });
    credit_points(moves, events);
    withdraw_food_if_cut_off(state);
    for_each_rule(state, [&](const ModeRule& rule) { rule.spawn(state, result()); });

    if (state.contest) {
        referee_step(state, events);
    } else if (!is_plain(state) || !events.empty()) {
        pursue_goal(state, result());
        decide_outcome(state);
    }
}

/// Nearly every step of the plain game takes a lone snake to a free cell. Opening a save and
/// seeking in a replay take such steps by the thousand.
bool try_plain_move(State& state, std::optional<Direction> turn) {
    if (state.snakes.size() != 1 || !is_plain(state) || state.contest) {
        return false;
    }
    Snake& snake = state.snakes.front();
    const Direction heading = heading_after(snake, turn);
    const Cell cell = shifted(snake.head(), heading);
    if (!snake.alive || !state.grid.size().contains(cell) || state.grid[cell] != Tile::free) {
        return false;
    }
    snake.heading = heading;
    remove_tail(state, snake);
    put_head(state, snake, cell);
    return true;
}

void finish(State& state) {
    for (Snake& snake : state.snakes) {
        snake.gait = Gait::waited;
    }
    state.phase = Phase::over;
}

Event ending_of(const State& state) {
    const auto seat = winner(state);
    return seat ? Event{EventKind::round_won, seat, state.snakes[*seat].head()}
                : Event{EventKind::round_over};
}

}  // namespace

EventList take_step(State& state, const Turns& turns) {
    EventList events;
    if (state.phase != Phase::playing) {
        return events;
    }
    state.elapsed += step_duration(state, turns.boost);
    ++state.steps;
    if (turns.call_off && state.contest) {
        state.contest->called_off = true;
        finish(state);
    } else if (is_between_bouts(state)) {
        wait_between_bouts(state);
    } else if (turns.finish && can_finish(state)) {
        finish(state);
    } else if (!try_plain_move(state, turns.by_seat.front())) {
        move_snakes(state, turns, events);
    }
    if (has_ended(state.phase)) {
        events.push_back(ending_of(state));
    }
    return events;
}

Events as_flags(const EventList& events) {
    Events flags;
    for (const Event& event : events) {
        const auto seat = static_cast<std::size_t>(event.seat.value_or(0));
        switch (event.kind) {
            case EventKind::ate: flags.ate.set(seat); break;
            case EventKind::took_item:
                (event.is(ItemKind::poison) ? flags.poisoned : flags.gained).set(seat);
                break;
            case EventKind::bumped: flags.bumped.set(seat); break;
            case EventKind::died: flags.died.set(seat); break;
            case EventKind::won_bout: flags.took_bout.set(seat); break;
            case EventKind::round_won: flags.won = true; break;
            default: break;
        }
    }
    return flags;
}

Events step(State& state, const Turns& turns) {
    return as_flags(take_step(state, turns));
}

}  // namespace snake
